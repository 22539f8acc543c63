/** What is drawn over the picture. Points come in the picture's pixels, and `scale` takes them to the screen's. */

import { arrowHead } from "@/plan/Fabric";
import {
  boxOf,
  centreOf,
  cornersOf,
  direction,
  distance,
  linePath,
  middle,
  normal,
  ringArea,
  ringsPath,
  segments,
  step,
  times,
  type Line,
  type Point,
} from "@/plan/geometry";
import { textWidth } from "@/plan/labels";
import { METRIC } from "@/plan/parts";

import { labelOf } from "./review";
import type { Snapped } from "./snapping";
import { inWall, pixelsPerMetre, roomsOf, seatOf, type Part, type Sheet } from "./trace";
import type { Editor } from "./useEditor";

const TEXT_PX = 12;
const GUIDE_PX = 4000;

const scaled = (points: Point[], scale: number) => points.map((point) => times(point, scale));

interface Props {
  sheet: Sheet;
  scale: number;
}

export function TracedParts({ sheet, ghost, scale, selected }: Props & { ghost: Part[]; selected?: Part }) {
  const current = sheet.parts.find(({ id }) => id === selected?.id);
  const layered = [...roomsOf(sheet), ...sheet.parts.filter(({ type }) => type !== "room")];
  return (
    <>
      {ghost.map(({ id, type, points }) => (
        <path key={id} className="trace-ghost" d={linePath(scaled(points, scale)) + (type === "room" ? "Z" : "")} />
      ))}
      {layered.map((part) => (
        <g key={part.id} className={`trace-${part.type}`} data-selected={part === current}>
          <PartShape sheet={sheet} part={part} scale={scale} />
        </g>
      ))}
      {current &&
        !inWall(current) &&
        scaled(current.points, scale).map(([x, y], index) => (
          <circle key={index} className="trace-grip" cx={x} cy={y} r={5} />
        ))}
    </>
  );
}

function PartShape({ sheet, part, scale }: Props & { part: Part }) {
  const points = scaled(part.points, scale);
  const metre = pixelsPerMetre(sheet) * scale;
  if (part.type === "room") {
    const box = boxOf(points);
    const [x, y] = centreOf(box);
    const lines = [labelOf(sheet, part), METRIC.area(ringArea(points) / metre ** 2)];
    return (
      <>
        <path d={ringsPath([points])} />
        {lines
          .filter((line) => textWidth(line, TEXT_PX) < box.width)
          .map((line, index) => (
            <text key={index} className="trace-text" x={x} y={y + (index - 0.5) * 15}>
              {line}
            </text>
          ))}
      </>
    );
  }
  if (part.type === "stair") {
    const last = segments(points).at(-1);
    return (
      <>
        <path className="trace-flight" d={linePath(points)} strokeWidth={(part.sizes.width ?? 0) * metre} />
        <path d={linePath(points) + (last ? arrowHead(last[1], direction(last), 10) : "")} />
      </>
    );
  }
  const line = seatOf(sheet, part)?.line;
  if (!line) return <circle className="trace-adrift" cx={points[0]?.[0]} cy={points[0]?.[1]} r={7} />;
  return (
    <>
      <path className="trace-casing" d={linePath(scaled(line, scale))} />
      <path d={linePath(scaled(line, scale))} />
    </>
  );
}

/** What is being drawn, up to the cursor. */
export function Sketch({ sheet, editor, points, scale }: Props & { editor: Editor; points: Point[] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const fitting = editor.fitting(first, last);
  if (fitting) {
    return (
      <g className={`trace-${fitting.type}`} opacity={0.6}>
        {seatOf(sheet, fitting) && <PartShape sheet={sheet} part={fitting} scale={scale} />}
      </g>
    );
  }
  const boxed = editor.tool === "rectangle";
  const outline = boxed ? cornersOf(boxOf(points)) : points;
  const measured = boxed ? segments(outline).slice(0, 2) : segments(outline).slice(-1);
  return (
    <>
      <path className="trace-sketch" d={linePath(scaled(outline, scale)) + (boxed ? "Z" : "")} />
      {scaled(points.slice(0, editor.draft.length), scale).map(([x, y], index) => (
        <circle key={index} className="trace-grip" cx={x} cy={y} r={4} />
      ))}
      {sheet.known &&
        measured
          .filter((line) => distance(...line))
          .map((line, index) => (
            <Dimension
              key={index}
              line={line}
              scale={scale}
              text={METRIC.length(distance(...line) / pixelsPerMetre(sheet))}
            />
          ))}
    </>
  );
}

export function Dimension({ line, scale, text }: { line: Line; scale: number; text: string }) {
  const ends = scaled(line, scale) as Line;
  const ticks = ends.map((end) => linePath([step(end, normal(ends), -6), step(end, normal(ends), 6)]));
  const width = textWidth(text, TEXT_PX) + 12;
  const [x, y] = middle(ends);
  return (
    <g className="trace-dimension">
      <path d={linePath(ends) + ticks.join("")} />
      <rect x={x - width / 2} y={y - 10} width={width} height={20} rx={4} />
      <text x={x} y={y}>
        {text}
      </text>
    </g>
  );
}

export function Cursor({ point, guides, scale }: Snapped & { scale: number }) {
  return (
    <g className="trace-cursor" transform={`translate(${times(point, scale)})`}>
      {guides[0] && <path className="trace-guide" d={`M0,${-GUIDE_PX}V${GUIDE_PX}`} />}
      {guides[1] && <path className="trace-guide" d={`M${-GUIDE_PX},0H${GUIDE_PX}`} />}
      <path className="trace-casing" d="M-10,0H10M0,-10V10" />
      <path d="M-10,0H10M0,-10V10" />
    </g>
  );
}
