/** A tracing. Points are in the pixels of their storey's picture, so a corrected scale resizes all that was traced. */

import {
  contains,
  cross,
  direction,
  distance,
  distanceTo,
  edges,
  least,
  middle,
  minus,
  nearestOn,
  normal,
  plus,
  segments,
  step,
  times,
  type Line,
  type Point,
} from "@/plan/geometry";

export type PartType = "room" | "door" | "opening" | "window" | "stair";

/** In metres, under the names that the plan format gives them. */
export type Sizes = Partial<Record<"width" | "clear_width" | "height" | "sill" | "threshold" | "step", number>>;

export interface Part {
  id: number;
  type: PartType;
  /** A room's corners, a stair's walking line from its foot, or the middle of what sits in a wall. */
  points: Point[];
  name?: string;
  entrance?: boolean;
  /** It was dropped at a usual width, which nobody has measured. */
  assumed?: boolean;
  sizes: Sizes;
}

export interface Sheet {
  id: number;
  name: string;
  belowGround?: boolean;
  height?: number;
  picture?: string;
  known?: { line: Line; metres: number };
  /** Of the picture's corner, in metres. It lines the storeys up. */
  offset: Point;
  parts: Part[];
}

/** The storeys, from the lowest. */
export type Trace = Sheet[];

const WALL_REACH_M = 0.4;
const THICKEST_WALL_M = 0.7;

export const inWall = ({ type }: Part) => type === "door" || type === "opening" || type === "window";
export const roomsOf = (sheet: Sheet) => sheet.parts.filter(({ type }) => type === "room");
export const nextId = (trace: Trace) => 1 + Math.max(0, ...trace.flatMap((s) => [s, ...s.parts]).map(({ id }) => id));

export function pixelsPerMetre({ known }: Sheet): number {
  return known ? distance(...known.line) / known.metres : 1;
}

export const toMetres = (sheet: Sheet, point: Point) => plus(times(point, 1 / pixelsPerMetre(sheet)), sheet.offset);
export const toPixels = (sheet: Sheet, point: Point) => times(minus(point, sheet.offset), pixelsPerMetre(sheet));

/** The storey that shows through this one: the one below, or for the lowest the one above. */
export function neighbourOf(trace: Trace, sheet: Sheet): Sheet | undefined {
  const index = trace.indexOf(sheet);
  return [trace[index - 1], trace[index + 1]].find((other) => sheet.known && other?.known && other.parts.length);
}

export function ghostOf(trace: Trace, sheet: Sheet): Part[] {
  const other = neighbourOf(trace, sheet);
  return (other?.parts ?? [])
    .filter((part) => !inWall(part))
    .map((part) => ({ ...part, points: part.points.map((point) => toPixels(sheet, toMetres(other ?? sheet, point))) }));
}

export interface Seat {
  /** From jamb to jamb, on the room's wall. */
  line: Line;
  room: Part;
  beyond?: Part;
}

/** The wall that a door or window sits in, if one is within reach. */
export function seatOf(sheet: Sheet, { points: [at], sizes }: Part): Seat | undefined {
  if (!at) return undefined;
  const metre = pixelsPerMetre(sheet);
  const walls = roomsOf(sheet).flatMap((room) => edges(room.points).map((edge) => ({ room, edge })));
  const wall = least(walls, ({ edge }) => distanceTo(edge, at));
  if (!wall || distanceTo(wall.edge, at) > WALL_REACH_M * metre) return undefined;

  const { room, edge } = wall;
  const way = direction(edge);
  const half = Math.min((sizes.width ?? 0) * metre, distance(...edge)) / 2;
  const centre = nearestOn([step(edge[0], way, half), step(edge[1], way, -half)], at);
  const line: Line = [step(centre, way, -half), step(centre, way, half)];
  const outward = contains([room.points], step(middle(line), normal(line), 0.01 * metre)) ? -1 : 1;
  for (let depth = 0.05; depth <= THICKEST_WALL_M; depth += 0.05) {
    const probe = step(centre, normal(line), outward * depth * metre);
    const beyond = roomsOf(sheet).find((other) => other !== room && contains([other.points], probe));
    if (beyond) return { line, room, beyond };
  }
  return { line, room };
}

/** What is under a point: things in walls first, then stairs, then the room drawn last. */
export function partAt(sheet: Sheet, point: Point, reach: number): Part | undefined {
  const hits = (part: Part) => {
    if (part.type === "room") return contains([part.points], point);
    const half = ((part.sizes.width ?? 0) * pixelsPerMetre(sheet)) / 2;
    if (part.type === "stair") return segments(part.points).some((run) => distanceTo(run, point) < half);
    const [at = point] = part.points;
    return distanceTo(seatOf(sheet, part)?.line ?? [at, at], point) < reach;
  };
  const hit = sheet.parts.filter(hits);
  return hit.findLast(inWall) ?? hit.findLast(({ type }) => type === "stair") ?? hit.at(-1);
}

export function withPart(sheet: Sheet, part: Part): Sheet {
  const known = sheet.parts.some(({ id }) => id === part.id);
  return {
    ...sheet,
    parts: known ? sheet.parts.map((old) => (old.id === part.id ? part : old)) : [...sheet.parts, part],
  };
}

/** A room takes the doors and windows in its walls along. */
export function withMoved(sheet: Sheet, part: Part, by: Point): Sheet {
  const moves = (other: Part) => other.id === part.id || (inWall(other) && seatOf(sheet, other)?.room.id === part.id);
  const move = (other: Part) => ({ ...other, points: other.points.map((point) => plus(point, by)) });
  return { ...sheet, parts: sheet.parts.map((other) => (moves(other) ? move(other) : other)) };
}

/** Walls that were level or plumb stay so in a room of four corners. */
export function withCorner(part: Part, index: number, to: Point): Part {
  const [x, y] = part.points[index] ?? to;
  const boxed = part.type === "room" && part.points.length === 4;
  const follow = (point: Point, at: number): Point =>
    at === index ? to : boxed ? [point[0] === x ? to[0] : point[0], point[1] === y ? to[1] : point[1]] : point;
  return { ...part, points: part.points.map(follow) };
}

export function crossesItself(ring: Point[]): boolean {
  const straddles = ([a, b]: Line, [c, d]: Line) =>
    cross(minus(b, a), minus(c, a)) * cross(minus(b, a), minus(d, a)) < 0;
  const walls = edges(ring);
  return walls.some((one) => walls.some((other) => straddles(one, other) && straddles(other, one)));
}
