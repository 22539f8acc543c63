import "@/plan/plan.css";

import type { Schemas } from "@/api/client";
import { numberedFindings, shapesOf } from "@/plan/marks";
import { drawnStoreys } from "@/plan/parts";
import { PlanFigure } from "@/plan/PlanFigure";

import type { Words } from "./words";

// Drawn at the panel's size, so that its labels stay legible.
const PADDING_PX = 34;

/** The storeys that a measurement was taken on, with its findings drawn in. */
export default function Drawing({ building, result, words }: Schemas["Drawing"] & { words: Words }) {
  const storeys = drawnStoreys(building.plan);
  const marked = storeys.filter(({ id }) => shapesOf(result).some((shape) => shape.storey_id === id));
  const sheets = (marked.length > 0 ? marked : storeys).map((storey) => (
    <figure key={storey.id} className="plan-sheet">
      <figcaption>{storey.name}</figcaption>
      <PlanFigure
        building={building}
        storey={storey}
        result={result}
        width={innerWidth - PADDING_PX}
        label={`${words.planOf} ${storey.name}`}
      />
    </figure>
  ));
  const pinned = numberedFindings(result).filter(({ shapes }) => shapes.length > 0);
  return (
    <>
      {sheets}
      {pinned.map(({ id, number, text }) => (
        <p key={id} className="note">
          <strong>{number}</strong> {text}
        </p>
      ))}
    </>
  );
}
