/** A result's shapes on one storey, with the numbered pins that tie them to its findings. */

import {
  boxAround,
  boxOf,
  centreOf,
  contains,
  cornersOf,
  distanceTo,
  least,
  direction,
  distance,
  edges,
  overlap,
  plus,
  segments,
  step,
  times,
  type Box,
  type Point,
} from "./geometry";
import { textWidth } from "./labels";
import type { StoreyLayout } from "./layout";
import type { CheckResult, Finding, Shape, Verdict } from "./types";

export const PIN_PX = 22;
export const TAG = { size: 11, height: 18, padding: 6 };
// A longer label would bury the plan, and its finding says the same.
const LONGEST_TAG = 20;
const TRAIL_PX = 8;
const WORST_FIRST: Verdict[] = ["fail", "warn", "unknown", "pass"];
// prettier-ignore
const AROUND: Point[] = [[0, 0], [0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

export interface Mark {
  kind: Shape["kind"];
  points: Point[];
  verdict: Verdict | null;
  label: string;
  finding?: NumberedFinding;
  /** A pin, or the first shape of a finding that has no pin. */
  pinned: boolean;
}

export interface NumberedFinding extends Finding {
  number: number;
}

/** In pixels from the page's origin. */
export interface Pin {
  mark: Mark;
  spot: Point;
  /** Beside the spot, if another pin is on it. Without it only the tag is drawn. */
  head?: Point;
  tag?: Box;
}

export const rankOf = (verdict: Verdict) => WORST_FIRST.indexOf(verdict);

/** The worst first, numbered as they are on the plan. */
export function numberedFindings(result: CheckResult): NumberedFinding[] {
  return result.findings
    .toSorted((a, b) => rankOf(a.verdict) - rankOf(b.verdict))
    .map((finding, index) => ({ ...finding, number: index + 1 }));
}

export function shapesOf(result: CheckResult): Shape[] {
  return [...numberedFindings(result).flatMap(({ shapes }) => shapes), ...result.shapes];
}

export function marksOf(result: CheckResult, { storeyId, toPage }: StoreyLayout): Mark[] {
  const mark = (shapes: Shape[], finding?: NumberedFinding) =>
    shapes
      .filter((shape) => shape.storey_id === storeyId && shape.points.length)
      .map((shape) => ({
        kind: shape.kind,
        label: shape.label.length > LONGEST_TAG ? "" : shape.label,
        finding,
        points: shape.points.map(toPage),
        verdict: shape.verdict ?? finding?.verdict ?? null,
        pinned:
          shape.kind === "pin" || (!!finding && shape === shapes[0] && shapes.every(({ kind }) => kind !== "pin")),
      }));
  return [...numberedFindings(result).flatMap((finding) => mark(finding.shapes, finding)), ...mark(result.shapes)];
}

export function placePins(marks: Mark[], scale: number): { pins: Pin[]; taken: Box[] } {
  const taken: Box[] = [];
  const claim = (places: Box[]) => {
    const place = places.find((box) => !taken.some((other) => overlap(box, other)));
    if (place) taken.push(place);
    return place;
  };

  const pins = marks.map((mark): Pin => {
    const spot = times(spotOf(mark), scale);
    if (!mark.pinned) return { mark, spot };
    const place = claim(AROUND.map((way) => boxAround(plus(spot, times(way, PIN_PX + 2)), PIN_PX)));
    return { mark, spot, head: place ? centreOf(place) : spot };
  });

  for (const pin of pins.filter(({ mark }) => mark.label)) {
    const width = textWidth(pin.mark.label, TAG.size) + 2 * TAG.padding;
    const [across, down] = [(width + PIN_PX) / 2 + 2, (TAG.height + PIN_PX) / 2 + 2];
    const ways = AROUND.slice(pin.head ? 1 : 0, 5);
    pin.tag = claim(
      ways.map(([x, y]) => boxAround(plus(pin.head ?? pin.spot, [x * across, y * down]), width, TAG.height)),
    );
  }
  return { pins: pins.filter(({ head, tag }) => head ?? tag), taken };
}

/** A route's start, or the point inside an area that is farthest from its edge. */
function spotOf({ kind, points }: Mark): Point {
  if (kind !== "area") return points[0] as Point;
  const box = boxOf(points);
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  const inside = shares
    .flatMap((x) => shares.map((y): Point => [box.left + x * box.width, box.top + y * box.height]))
    .filter((point) => contains([points], point));
  const cramped = (point: Point) => -Math.min(...edges(points).map((edge) => distanceTo(edge, point))).toFixed(2);
  return least(inside, cramped) ?? centreOf(box);
}

/** Small boxes along every route and outline, in pixels, which a label keeps off if it can. */
export function trailsOf(marks: Mark[], scale: number): Box[] {
  const runs = marks.flatMap(({ kind, points }) =>
    (kind === "area" ? edges : segments)(points.map((p) => times(p, scale))),
  );
  const cells = new Map<string, Box>();
  for (const run of runs) {
    for (let along = 0; along <= distance(...run); along += TRAIL_PX) {
      const point = step(run[0], direction(run), along);
      cells.set(String(point.map((pixels) => Math.round(pixels / TRAIL_PX))), boxAround(point, TRAIL_PX));
    }
  }
  return [...cells.values()];
}

/** The storey and all that a result draws on it, since a route may begin outside. */
export function boxWith(layout: StoreyLayout, result?: CheckResult) {
  const shapes = result ? shapesOf(result).filter((shape) => shape.storey_id === layout.storeyId) : [];
  return boxOf([...cornersOf(layout.box), ...shapes.flatMap(({ points }) => points.map(layout.toPage))]);
}
