import { useMemo } from "react";

import { ScaleBar } from "./Canvas";
import { Drawing } from "./Drawing";
import { Fabric } from "./Fabric";
import { boxOf, cornersOf, type Point } from "./geometry";
import { layOut } from "./layout";
import { boxWith, shapesOf } from "./marks";
import { drawnStoreys, mainStorey, unitsOf } from "./parts";

import { formatClock, SmokeBars } from "./SmokeTimeline";
import type { Building, CheckResult, Frame, Plan, Storey } from "./types";
import { fit } from "./view";

const FIGURE_PX = { width: 720, tallest: 440, margin: 28, foot: 16 };

interface Props {
  building: Building;
  storey: Storey;
  result?: CheckResult;
  frame?: Frame;
  width?: number;
  label?: string;
}

/** One storey at a fixed size, as it is printed. */
export function PlanFigure({ building, storey, result, frame, width = FIGURE_PX.width, label }: Props) {
  const layout = useMemo(() => layOut(building.plan, storey.id), [building.plan, storey.id]);
  const { tallest, margin, foot } = FIGURE_PX;
  const box = boxWith(layout, result);
  const height = Math.min(tallest, ((width - 2 * margin) * box.height) / box.width + 2 * margin);
  const view = fit(box, [width, height], margin);
  const units = unitsOf(building.country);
  return (
    <svg
      className="plan"
      viewBox={`0 0 ${width} ${height + foot}`}
      role="img"
      aria-label={label ?? `Plan of ${storey.name}`}
    >
      <Drawing layout={layout} view={view} units={units} result={result} frame={frame} />
      <ScaleBar scale={view.scale} units={units} at={[margin, height + foot / 4]} />
    </svg>
  );
}

/** For a report: each storey that the result draws on, or all if it draws on none. Smoke is shown at its end. */
export function PlanSheets({ building, result }: { building: Building; result: CheckResult }) {
  const storeys = drawnStoreys(building.plan);
  const marked = storeys.filter(({ id }) => shapesOf(result).some((shape) => shape.storey_id === id));
  const frame = result.timeline.at(-1);
  return (
    <>
      {(marked.length && !frame ? marked : storeys).map((storey) => (
        <figure key={storey.id} className="plan-sheet">
          <figcaption>
            {storey.name}{" "}
            {frame && <span className="note">after {formatClock(frame.time_s)}; hatched rooms are untenable</span>}
          </figcaption>
          <PlanFigure building={building} storey={storey} result={result} frame={frame} />
        </figure>
      ))}
      {frame && (
        <figure className="result-block">
          <figcaption className="eyebrow">Time until untenable</figcaption>
          <SmokeBars plan={building.plan} frames={result.timeline} />
        </figure>
      )}
    </>
  );
}

/** The main storey, small, lying on its long side and without words. */
export function PlanThumbnail({ plan }: { plan: Plan }) {
  const layout = useMemo(() => layOut(plan, mainStorey(plan)), [plan]);
  const upright = layout.box.height > layout.box.width;
  const corners = cornersOf(layout.box).map(([x, y]): Point => (upright ? [y, -x] : [x, y]));
  const { left, top, width, height } = boxOf(corners);
  return (
    <svg
      className="plan plan-thumbnail"
      viewBox={`${left - 0.6} ${top - 0.6} ${width + 1.2} ${height + 1.2}`}
      aria-hidden
    >
      <g transform={upright ? "rotate(-90)" : undefined}>
        <Fabric layout={layout} />
      </g>
    </svg>
  );
}
