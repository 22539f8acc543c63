import { useMemo } from "react";

import { ScaleBar } from "./Canvas";
import { Drawing } from "./Drawing";
import { Fabric } from "./Fabric";
import { layOut } from "./layout";
import { mainStorey, unitsOf } from "./parts";
import { boxWith } from "./PlanView";
import type { Building, CheckResult, Frame, Plan, Storey } from "./types";
import { fit } from "./view";

const FIGURE_PX = { width: 720, tallest: 520, margin: 28, foot: 16 };

interface Props {
  building: Building;
  storey: Storey;
  result?: CheckResult;
  frame?: Frame;
}

/** One storey at a fixed size, as it is printed. */
export function PlanFigure({ building, storey, result, frame }: Props) {
  const layout = useMemo(() => layOut(building.plan, storey.id), [building.plan, storey.id]);
  const { width, tallest, margin, foot } = FIGURE_PX;
  const box = boxWith(layout, result);
  const height = Math.min(tallest, ((width - 2 * margin) * box.height) / box.width + 2 * margin);
  const view = fit(box, [width, height], margin);
  const units = unitsOf(building.country);
  return (
    <svg className="plan" viewBox={`0 0 ${width} ${height + foot}`} role="img" aria-label={`Plan of ${storey.name}`}>
      <Drawing layout={layout} view={view} units={units} result={result} frame={frame} />
      <ScaleBar scale={view.scale} units={units} at={[margin, height + foot / 4]} />
    </svg>
  );
}

/** The main storey, small and without words. */
export function PlanThumbnail({ plan }: { plan: Plan }) {
  const layout = useMemo(() => layOut(plan, mainStorey(plan)), [plan]);
  const { left, top, width, height } = layout.box;
  return (
    <svg className="plan plan-thumbnail" viewBox={`${left - 0.6} ${top - 0.6} ${width + 1.2} ${height + 1.2}`} aria-hidden>
      <Fabric layout={layout} />
    </svg>
  );
}
