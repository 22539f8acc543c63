import { useMemo, useState, type ReactNode } from "react";

import { Tabs } from "@/ui";

import { Canvas, ScaleBar } from "./Canvas";
import { Drawing } from "./Drawing";
import { boxOf, cornersOf } from "./geometry";
import { layOut } from "./layout";
import { shapesOf } from "./marks";
import { drawnStoreys, mainStorey, unitsOf } from "./parts";
import { SmokeTimeline } from "./SmokeTimeline";
import type { Building, CheckResult, Plan } from "./types";
import { useViewport } from "./view";

interface Props {
  building: Building;
  result?: CheckResult;
  /** The id of a finding, a room or a door. Its storey comes to the front. */
  selected?: string;
  onSelect?: (id: string | undefined) => void;
  /** Shown under the drawing. */
  children?: ReactNode;
}

/** A building's storeys to pan and zoom, with a result drawn on them. */
export function PlanView({ building, result, selected, onSelect, children }: Props) {
  const { plan } = building;
  const storeys = drawnStoreys(plan);
  const [shown, setShown] = useState({ result, selected, storey: storeysOf(plan, result, selected)[0], moment: 0 });
  if (shown.result !== result || shown.selected !== selected) {
    const wanted = selected || shown.result !== result ? storeysOf(plan, result, selected) : [];
    const stays = !wanted.length || (selected && wanted.includes(shown.storey ?? ""));
    const moment = shown.result === result ? shown.moment : 0;
    setShown({ result, selected, moment, storey: stays ? shown.storey : wanted[0] });
  }
  const storeyId = useMemo(
    () => drawnStoreys(plan).find(({ id }) => id === shown.storey)?.id ?? mainStorey(plan),
    [plan, shown.storey],
  );

  const layout = useMemo(() => layOut(plan, storeyId), [plan, storeyId]);
  const box = useMemo(() => boxWith(layout, result), [layout, result]);
  const viewport = useViewport(box, "modified");
  const units = unitsOf(building.country);
  const tabs = storeys.map(({ id, name }) => {
    const faults = result?.findings.filter(({ verdict }) => verdict === "fail" || verdict === "warn");
    return { id, label: name, count: faults?.filter(({ shapes }) => shapes.some((s) => s.storey_id === id)).length };
  });

  return (
    <section className="card plan-view" aria-label="Floor plan">
      <Tabs label="Storeys" tabs={tabs} current={storeyId} onChange={(storey) => setShown({ ...shown, storey })}>
        <Canvas
          label={`Plan of ${storeys.find(({ id }) => id === storeyId)?.name ?? building.name}`}
          help="Arrow keys move the plan, plus and minus zoom, and 0 shows all of it."
          viewport={viewport}
          onTap={(_, target) => onSelect?.(target.closest("[data-part]")?.getAttribute("data-part") ?? undefined)}
        >
          <Drawing
            layout={layout}
            view={viewport.view}
            units={units}
            result={result}
            frame={result?.timeline[shown.moment]}
            selected={selected}
          />
          <ScaleBar scale={viewport.view.scale} units={units} at={[20, viewport.size[1] - 18]} />
        </Canvas>
      </Tabs>
      {!!result?.timeline.length && (
        <SmokeTimeline
          plan={plan}
          frames={result.timeline}
          moment={shown.moment}
          onChange={(moment) => setShown((shown) => ({ ...shown, moment }))}
        />
      )}
      {children}
    </section>
  );
}

/** The storey and all that a result draws on it, since a route may begin outside. */
export function boxWith(layout: ReturnType<typeof layOut>, result?: CheckResult) {
  const shapes = result ? shapesOf(result).filter((shape) => shape.storey_id === layout.storeyId) : [];
  return boxOf([...cornersOf(layout.box), ...shapes.flatMap(({ points }) => points.map(layout.toPage))]);
}

/** The storeys on which the selection, or else the result, has something to see. The most telling is first. */
function storeysOf(plan: Plan, result?: CheckResult, selected?: string): string[] {
  const part = [...plan.rooms, ...plan.doors].find(({ id }) => id === selected);
  if (part) return [part.storey_id, ...("also_on" in part ? part.also_on : [])];
  if (!result) return [];
  const shapes = result.findings.find(({ id }) => id === selected)?.shapes ?? shapesOf(result);
  return shapes.map((shape) => shape.storey_id);
}
