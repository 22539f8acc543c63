/** What is drawn of a storey, in metres on the page: y runs down, and the main walls lie square. */

import {
  boxAround,
  boxOf,
  contains,
  cornersOf,
  distance,
  distanceTo,
  edges,
  middle,
  minus,
  normal,
  step,
  type Box,
  type Line,
  type Point,
} from "./geometry";
import { areaOf, isOn, ringsOf } from "./parts";
import type { Door, Gap, Outline, Plan, Ramp, Room, RoomKind, Stair, Window } from "./types";

export interface DrawnRoom {
  room: Room;
  rings: Point[][];
  voids: Point[][];
  walled: boolean;
}

export interface DrawnGap {
  gap: Gap | Door;
  line: Line;
  depth: number;
  /** The room against the line's normal, then the one along it. */
  sides: [Room | undefined, Room | undefined];
  /** For a hinged door: the side that it opens to, and each leaf from its hinge to its latch. */
  swing?: { side: 1 | -1; leaves: Line[] };
}

export interface DrawnSlope {
  slope: Stair | Ramp;
  kind: "stair" | "ramp";
  rings: Point[][];
  path: Point[];
  /** Seen from its head. */
  arriving: boolean;
}

export interface StoreyLayout {
  storeyId: string;
  toPage: (point: Point) => Point;
  box: Box;
  /** How thick a wall between two rooms that touch is drawn. */
  partition: number;
  footprint: Point[][];
  rooms: DrawnRoom[];
  gaps: DrawnGap[];
  windows: { window: Window; line: Line; reach: [number, number] }[];
  slopes: DrawnSlope[];
  lifts: Point[][];
}

/** How far a wall reaches from a room where the plan has no footprint. */
export const BARE_WALL_M = 0.1;
const THICKEST_WALL_M = 0.7;
const PROBE_M = 0.12;
const WIDEST_LEAF_M = 1.25;
const WIDEST_HINGED_M = 2.2;
const LIFT_SIGN_M = 0.8;
const OPEN_AIR: RoomKind[] = ["balcony", "roof"];
const PASSED_THROUGH: RoomKind[] = ["hall", "stair", "balcony"];

export function layOut(plan: Plan, storeyId: string): StoreyLayout {
  const toPage = projection(plan);
  const project = (outlines: Outline[]) => ringsOf(outlines).map((ring) => ring.map(toPage));
  const lineOf = ({ line }: { line: Line }): Line => [toPage(line[0]), toPage(line[1])];
  const here = (part: { storey_id: string }) => part.storey_id === storeyId;

  const footprint = project(plan.storeys.find(({ id }) => id === storeyId)?.footprint ?? []);
  const rooms = plan.rooms
    .filter((room) => isOn(room, storeyId))
    .sort((a, b) => areaOf(b) - areaOf(a))
    .map((room) => ({
      room,
      rings: project(room.outlines),
      voids: project(room.voids),
      walled: !OPEN_AIR.includes(room.kind),
    }));

  const drawSlope = (slope: Stair | Ramp, kind: DrawnSlope["kind"]): DrawnSlope[] => {
    const head = plan.rooms.find(({ id }) => id === slope.joins[1]);
    if (!here(slope) && head?.storey_id !== storeyId) return [];
    return [{ slope, kind, rings: project(slope.outlines), path: slope.path.map(toPage), arriving: !here(slope) }];
  };
  const slopes = [
    ...plan.stairs.flatMap((stair) => drawSlope(stair, "stair")),
    ...plan.ramps.flatMap((ramp) => drawSlope(ramp, "ramp")),
  ].sort((a, b) => Number(b.arriving) - Number(a.arriving));

  const lifts = plan.lifts.flatMap(({ stops, outlines }) => {
    const stop = stops.find(here);
    if (!stop) return [];
    return outlines.length ? project(outlines) : [cornersOf(boxAround(toPage(stop.at), LIFT_SIGN_M))];
  });

  const gaps = [...plan.passages, ...plan.doors].filter(here).map((gap) => drawGap(gap, lineOf(gap), rooms, footprint));
  const windows = plan.windows.filter(here).map((window) => {
    const line = lineOf(window);
    return { window, line, reach: wallAcross(line, rooms, footprint) };
  });

  const thin = plan.doors.filter((door) => door.depth_m < 0.04).length > plan.doors.length / 2 || !plan.doors.length;
  const drawn = [...footprint, ...rooms.flatMap(({ rings }) => rings), ...slopes.flatMap((s) => [s.path, ...s.rings])];
  const box = boxOf([...drawn, ...gaps.map(({ line }) => line)].flat());
  return { storeyId, toPage, box, partition: thin ? 0.1 : 0.02, footprint, rooms, gaps, windows, slopes, lifts };
}

/** A scan or a site plan may lie at any angle. It is turned by the least that squares most of its walls. */
function projection(plan: Plan): (point: Point) => Point {
  const walls = plan.rooms
    .flatMap((room) => ringsOf(room.outlines).flatMap(edges))
    .map((edge) => {
      const [x, y] = minus(edge[1], edge[0]);
      return { angle: Math.atan2(y, x), length: distance(...edge) };
    });
  const lengths = new Map<number, number>();
  for (const { angle, length } of walls) {
    const degrees = (Math.round((angle * 1800) / Math.PI) + 2250) % 900;
    lengths.set(degrees, (lengths.get(degrees) ?? 0) + length);
  }
  const [commonest = 450] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? [];
  const turn = ((commonest - 450) * Math.PI) / 1800;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  // Browsers draw in single precision, which survey coordinates exceed.
  const origin = plan.rooms[0]?.outlines[0]?.shell[0] ?? [0, 0];
  return (point) => {
    const [x, y] = minus(point, origin);
    return [x * cos + y * sin, x * sin - y * cos];
  };
}

function drawGap(gap: Gap | Door, given: Line, rooms: DrawnRoom[], footprint: Point[][]): DrawnGap {
  const joined = rooms.filter(({ room }) => gap.joins.includes(room.id));
  const roomAt = (side: number) => {
    const probe = step(middle(given), normal(given), side * (gap.depth_m / 2 + PROBE_M));
    return joined.findLast(({ rings }) => contains(rings, probe));
  };
  const [behind, ahead] = [roomAt(-1), roomAt(1)];
  const [from, to] = behind && ahead ? [-gap.depth_m / 2, gap.depth_m / 2] : wallAcross(given, rooms, footprint);
  const line = given.map((end) => step(end, normal(given), (from + to) / 2)) as Line;
  const depth = to - from;
  const drawn: DrawnGap = { gap, line, depth, sides: [behind?.room, ahead?.room] };
  const width = distance(...line);
  const slides = width > WIDEST_HINGED_M || joined.some(({ room }) => room.kind === "lift");
  if (!("width_m" in gap) || slides) return drawn;

  // A plan does not say how a door is hung. By custom it opens off the hall, and back against the nearer wall.
  const appeal = (side?: DrawnRoom) => (!side ? 0 : PASSED_THROUGH.includes(side.room.kind) ? 1 : 2);
  const side = appeal(ahead) >= appeal(behind) ? 1 : -1;
  const walls = ((side === 1 ? ahead : behind)?.rings ?? []).flatMap(edges);
  const room = (hinge: Point) => {
    const tip = step(hinge, normal(line), side * (depth / 2 + width));
    return Math.min(...walls.map((wall) => distanceTo(wall, tip)));
  };
  const [a, b] = line;
  const single: Line = room(a) <= room(b) ? [a, b] : [b, a];
  const pair = line.map((hinge): Line => [hinge, middle(line)]);
  return { ...drawn, swing: { side, leaves: width > WIDEST_LEAF_M ? pair : [single] } };
}

/** Where the wall that a line lies in begins and ends, along the line's normal. */
function wallAcross(line: Line, rooms: DrawnRoom[], footprint: Point[][]): [number, number] {
  const walled = rooms.filter(({ walled }) => walled);
  const inWall = (offset: number) => {
    const point = step(middle(line), normal(line), offset);
    if (rooms.some(({ rings }) => contains(rings, point))) return false;
    if (footprint.length) return contains(footprint, point);
    return walled.some(({ rings }) => rings.flatMap(edges).some((edge) => distanceTo(edge, point) < BARE_WALL_M));
  };
  const reach = (side: number) => {
    let offset = 0.01;
    while (offset < THICKEST_WALL_M && inWall(side * offset)) offset += 0.01;
    return side * (offset < THICKEST_WALL_M ? offset : BARE_WALL_M);
  };
  return [reach(-1), reach(1)];
}
