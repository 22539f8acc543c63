/** What is wrong with a tracing, and its form as a plan file. */

import { humanize } from "@/lib/format";
import { contains, distance, middle, type Point } from "@/plan/geometry";

import {
  crossesItself,
  inWall,
  pixelsPerMetre,
  roomsOf,
  seatOf,
  toMetres,
  type Part,
  type PartType,
  type Sheet,
  type Trace,
} from "./trace";

export interface Problem {
  text: string;
  /** It keeps the plan from being saved. */
  blocks?: boolean;
  sheet?: Sheet;
  part?: Part;
}

export function labelOf(sheet: Sheet, part: Part): string {
  if (part.type === "room") return part.name?.trim() || "Room";
  const seat = inWall(part) ? seatOf(sheet, part) : undefined;
  if (!seat) return humanize(part.type);
  const room = labelOf(sheet, seat.room);
  if (part.type === "window") return `Window, ${room}`;
  return `${humanize(part.type)}, ${room} to ${seat.beyond ? labelOf(sheet, seat.beyond) : "outside"}`;
}

const waysOf = (sheet: Sheet) =>
  sheet.parts.filter(({ type }) => type === "door" || type === "opening").flatMap((part) => seatOf(sheet, part) ?? []);

export function problemsOf(trace: Trace): Problem[] {
  const traced = trace.filter((sheet) => roomsOf(sheet).length);
  if (!traced.length) return [{ text: "Trace at least one room.", blocks: true }];
  const problems = trace.flatMap(problemsOn);
  if (traced.flatMap(waysOf).every(({ beyond }) => beyond))
    problems.push({ text: "No door leads outside, so no route can be checked." });
  for (const [index, sheet] of traced.slice(0, -1).entries()) {
    if (!sheet.parts.some(({ type }) => type === "stair"))
      problems.push({ sheet, text: `No stair leads from ${sheet.name} up to ${traced[index + 1]?.name}.` });
  }
  return problems.sort((a, b) => Number(!a.blocks) - Number(!b.blocks));
}

function problemsOn(sheet: Sheet): Problem[] {
  if (sheet.parts.length && !sheet.known) return [{ sheet, blocks: true, text: `${sheet.name} has no scale.` }];
  const entered = waysOf(sheet).flatMap(({ room, beyond }) => [room, beyond]);
  return sheet.parts.flatMap((part): Problem[] => {
    const name = labelOf(sheet, part);
    const blocker = (text: string) => [{ sheet, part, text, blocks: true }];
    if (inWall(part) && !seatOf(sheet, part)) return blocker(`One ${part.type} is on no wall. Move or delete it.`);
    const [foot = [0, 0]] = part.points;
    if (part.type === "stair" && !roomsOf(sheet).some(({ points }) => contains([points], foot)))
      return [{ sheet, part, text: "A stair begins in no room, and is taken to come from outside." }];
    if (part.type !== "room") return [];
    if (crossesItself(part.points)) return blocker(`The walls of ${name} cross each other.`);

    return entered.includes(part) || roomsOf(sheet).length === 1
      ? []
      : [{ sheet, part, text: `${name} has no door or opening.` }];
  });
}

/** The simple JSON format of docs/plans.md, whose y runs up the page. */
export function planOf(trace: Trace) {
  const storeys = trace.filter((sheet) => roomsOf(sheet).length).map(storeyEntry);
  return { source: "traced", storeys };
}

function storeyEntry(sheet: Sheet) {
  const round = (metres: number) => Number(metres.toFixed(3));
  const spot = (point: Point) => toMetres(sheet, point).map((metres, axis) => round(axis ? -metres : metres));
  const all = (type: PartType) => sheet.parts.filter((part) => part.type === type);
  const seated = (part: Part) => {
    const line = seatOf(sheet, part)?.line;
    const width = line && round(distance(...line) / pixelsPerMetre(sheet));
    return { ...part.sizes, at: line && spot(middle(line)), width, entrance: part.entrance };
  };
  return {
    name: sheet.name,
    height: sheet.height,
    below_ground: sheet.belowGround,
    rooms: all("room").map((room) => ({ name: labelOf(sheet, room), polygon: room.points.map(spot) })),
    doors: all("door").map(seated),
    openings: all("opening").map(seated),
    windows: all("window").map(seated),
    stairs: all("stair").map((stair) => ({ ...stair.sizes, path: stair.points.map(spot) })),
  };
}
