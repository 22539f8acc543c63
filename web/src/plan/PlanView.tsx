import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from "react";

import { Tabs } from "@/ui";

import { Canvas, ScaleBar } from "./Canvas";
import { Drawing } from "./Drawing";
import { boxOf, centreOf, minus, times, type Point } from "./geometry";
import { layOut, type StoreyLayout } from "./layout";
import { boxWith, marksOf, shapesOf } from "./marks";
import { drawnStoreys, mainStorey, unitsOf } from "./parts";
import { SmokeTimeline } from "./SmokeTimeline";
import type { Building, CheckResult, Plan } from "./types";
import { toScreen, useViewport } from "./view";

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

  // What is chosen from a list may lie outside the part that is zoomed in on.
  const reveal = useEffectEvent(() => {
    const points = pointsOf(layout, result, selected).map((point) => toScreen(viewport.view, point));
    const inSight = ([x, y]: Point) => x > 0 && y > 0 && x < viewport.size[0] && y < viewport.size[1];
    if (viewport.moved && points.length && !points.some(inSight))
      viewport.move(minus(times(viewport.size, 0.5), centreOf(boxOf(points))));
  });
  useEffect(() => reveal(), [selected]);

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

function pointsOf(layout: StoreyLayout, result?: CheckResult, selected?: string): Point[] {
  const room = layout.rooms.find(({ room }) => room.id === selected);
  const door = layout.gaps.find(({ gap }) => gap.id === selected);
  const marks = result && selected ? marksOf(result, layout).filter(({ finding }) => finding?.id === selected) : [];
  return room
    ? [centreOf(boxOf(room.rings.flat())), ...room.rings.flat()]
    : (door?.line ?? marks.flatMap(({ points }) => points));
}

/** The storeys on which the selection, or else the result, has something to see. The most telling is first. */
function storeysOf(plan: Plan, result?: CheckResult, selected?: string): string[] {
  const part = [...plan.rooms, ...plan.doors].find(({ id }) => id === selected);
  if (part) return [part.storey_id, ...("also_on" in part ? part.also_on : [])];
  if (!result) return [];
  const deciding = result.findings.filter(({ verdict }) => verdict === result.verdict).flatMap(({ shapes }) => shapes);
  const shapes = result.findings.find(({ id }) => id === selected)?.shapes ?? [...deciding, ...shapesOf(result)];
  return shapes.map((shape) => shape.storey_id);
}
