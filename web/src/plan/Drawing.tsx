import { useId, useMemo } from "react";

import { formatNumber } from "@/lib/format";

import { arrowHead, Fabric } from "./Fabric";
import {
  centreOf,
  clamp,
  direction,
  distance,
  distanceTo,
  linePath,
  ringsPath,
  segments,
  strip,
  times,
  type Line,
} from "./geometry";
import { LEADING, placeLabels, spacesOf, type Label } from "./labels";
import type { StoreyLayout } from "./layout";
import { marksOf, PIN_PX, placePins, TAG, trailsOf, type Mark, type Pin } from "./marks";
import { areaOf, roomLabel, type Units } from "./parts";
import type { CheckResult, Frame, Room } from "./types";
import type { View } from "./view";

const USUAL_HEIGHT_M = 2.5;
const IN_WALL_M = 0.15;

interface Props {
  layout: StoreyLayout;
  view: View;
  units: Units;
  result?: CheckResult;
  frame?: Frame;
  /** The id of a finding, a room or a door. */
  selected?: string;
}

/** A storey with its labels and a result's marks, for inside an `svg` that is measured in pixels. */
export function Drawing({ layout, view, units, result, frame, selected }: Props) {
  const { scale } = view;
  const spaces = useMemo(() => spacesOf(layout), [layout]);
  const marks = useMemo(() => {
    const written = layout.rooms.flatMap(({ room }) => [roomLabel(room), units.area(areaOf(room))]);
    const all = result ? marksOf(result, layout) : [];
    return all.map((mark) => (mark.kind === "area" && written.includes(mark.label) ? { ...mark, label: "" } : mark));
  }, [result, layout, units]);
  const { pins, taken } = useMemo(() => placePins(marks, scale), [marks, scale]);
  const labels = useMemo(() => {
    const detail = (room: Room) => {
      const state = frame?.rooms[room.id];
      return state ? `${formatNumber(state.temperature_c)} °C` : units.area(areaOf(room));
    };
    return placeLabels(spaces, scale, detail, taken, trailsOf(marks, scale));
  }, [spaces, scale, marks, taken, units, frame]);

  const narrowed = marks.some(({ finding }) => finding?.id === selected && selected);
  const about = (mark: Mark) => ({
    "data-verdict": mark.verdict ?? "none",
    "data-part": mark.finding?.id,
    "data-faded": narrowed && mark.finding?.id !== selected,
  });
  const room = layout.rooms.find(({ room }) => room.id === selected);
  const door = layout.gaps.find(({ gap }) => gap.id === selected);
  const chosen = room?.rings ?? (door ? [strip(door.line, -door.depth / 2 - 0.1, door.depth / 2 + 0.1)] : []);

  return (
    <g transform={`translate(${view.origin})`}>
      <g transform={`scale(${scale})`}>
        <Fabric layout={layout} />
        {frame && <Smoke layout={layout} frame={frame} scale={scale} />}
        <path className="plan-chosen" d={ringsPath(chosen)} />
        {marks.map(
          (mark, index) =>
            mark.kind === "area" && (
              <path key={index} className="plan-area" d={ringsPath([mark.points])} {...about(mark)} />
            ),
        )}
      </g>
      {marks.toReversed().map(
        (mark, index) =>
          mark.kind === "route" && (
            <g key={index} className="plan-route" {...about(mark)}>
              <Route mark={mark} layout={layout} scale={scale} />
            </g>
          ),
      )}
      {labels.map((label) => (
        <RoomLabel key={label.id} {...label} />
      ))}
      {pins.toReversed().map((pin, index) => (
        <g key={index} className="plan-pin" {...about(pin.mark)}>
          <PinMark {...pin} />
        </g>
      ))}
    </g>
  );
}

function RoomLabel({ at, lines, detail, size, upright }: Label) {
  const all = detail ? [...lines, detail] : lines;
  return (
    <text className="plan-label" fontSize={size} transform={`translate(${at}) rotate(${upright ? -90 : 0})`}>
      {all.map((line, index) => (
        <tspan
          key={index}
          x={0}
          y={(index - (all.length - 1) / 2) * size * LEADING}
          data-detail={index >= lines.length}
        >
          {line}
        </tspan>
      ))}
    </text>
  );
}

function Route({ mark, layout, scale }: { mark: Mark; layout: StoreyLayout; scale: number }) {
  const points = mark.points.map((point) => times(point, scale));
  // A line along a window or a door marks it out, and leads nowhere.
  const along = ({ line }: { line: Line }) => mark.points.every((point) => distanceTo(line, point) < IN_WALL_M);
  if (points.length === 2 && [...layout.windows, ...layout.gaps].some(along))
    return <path className="plan-marked" d={linePath(points)} />;

  const last = segments(points).findLast((run) => distance(...run) > 1);
  const path = linePath(points) + (last ? arrowHead(last[1], direction(last), 8) : "");
  return (
    <>
      <path className="plan-route-halo" d={path} />
      <path d={path} />
      <circle cx={points[0]?.[0]} cy={points[0]?.[1]} r={3} />
    </>
  );
}

/** Each verdict has its own outline, so that colour is never the only sign. */
function PinMark({ mark, spot, head, tag }: Pin) {
  const radius = mark.finding ? PIN_PX / 2 : PIN_PX / 3.5;
  const corner = { fail: 3, warn: 4, unknown: radius, pass: radius }[mark.verdict ?? "pass"];
  const side = mark.verdict === "warn" ? radius * 1.75 : radius * 1.9;
  return (
    <>
      {head && (
        <>
          <path className="plan-leader" d={linePath([spot, head])} />
          <g transform={`translate(${head})`}>
            <rect
              className="plan-head"
              x={-side / 2}
              y={-side / 2}
              width={side}
              height={side}
              rx={corner}
              transform={mark.verdict === "warn" ? "rotate(45)" : undefined}
            />
            <text className="plan-number">{mark.finding?.number}</text>
          </g>
        </>
      )}
      {tag && (
        <>
          <rect className="plan-tag" x={tag.left} y={tag.top} width={tag.width} height={tag.height} rx={4} />
          <text className="plan-tag-text" transform={`translate(${centreOf(tag)})`} fontSize={TAG.size}>
            {mark.label}
          </text>
        </>
      )}
    </>
  );
}

/** Darker as the smoke layer sinks, and hatched once a room is untenable. */
function Smoke({ layout, frame, scale }: { layout: StoreyLayout; frame: Frame; scale: number }) {
  const hatch = useId();
  return (
    <g className="plan-smoke">
      <pattern
        id={hatch}
        width={8}
        height={8}
        patternUnits="userSpaceOnUse"
        patternTransform={`scale(${1 / scale}) rotate(45)`}
      >
        <rect width={1} height={8} />
      </pattern>
      {layout.rooms.map(({ room, rings }) => {
        const state = frame.rooms[room.id];
        if (!state) return null;
        const filled = clamp(1 - state.layer_height_m / (room.height_m ?? USUAL_HEIGHT_M), 0, 1);
        return (
          <g key={room.id}>
            <path className="plan-smoke-layer" d={ringsPath(rings)} fillOpacity={filled * 0.45} />
            {!state.tenable && <path d={ringsPath(rings)} fill={`url(#${hatch})`} />}
          </g>
        );
      })}
    </g>
  );
}
