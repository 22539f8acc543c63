/** Finds each room's label a place where it fits, clear of walls, doors, stairs, pins and other labels. */

import {
  boxAround,
  boxOf,
  centreOf,
  contains,
  cornersOf,
  distance,
  least,
  overlap,
  ringArea,
  segments,
  strip,
  times,
  type Box,
  type Point,
} from "./geometry";
import type { DrawnRoom, StoreyLayout } from "./layout";
import { roomLabel } from "./parts";
import type { Room } from "./types";

const CELLS = 28;
const PILLAR_M2 = 1;
const SIZES_PX = [12, 10];
const PADDING_PX = 6;
export const LEADING = 1.25;

export interface Label {
  id: string;
  /** In pixels from the page's origin. */
  at: Point;
  lines: string[];
  detail?: string;
  size: number;
  upright: boolean;
}

/** A room as a grid. Each table counts the blocked cells above and left of a corner. */
export interface Space {
  room: Room;
  box: Box;
  /** They may be too small for the grid to notice. */
  pillars: Box[];
  clear: Uint16Array;
  inside: Uint16Array;
}

export function spacesOf(layout: StoreyLayout): Space[] {
  const swings = layout.gaps.flatMap(({ swing, line, depth }) => {
    const leaf = swing?.leaves[0];
    return leaf ? [strip(line, 0, swing.side * (depth / 2 + distance(...leaf)))] : [];
  });
  const flights = layout.slopes.flatMap(({ rings, path }) =>
    rings.length ? rings : segments(path).map((run) => strip(run, -0.5, 0.5)),
  );
  return layout.rooms.map((drawn, index) => {
    const smaller = layout.rooms.slice(index + 1).flatMap(({ rings }) => rings.slice(0, 1));
    return spaceOf(drawn, [...swings, ...flights, ...drawn.voids, ...smaller]);
  });
}

function spaceOf({ room, rings }: DrawnRoom, obstacles: Point[][]): Space {
  const box = boxOf(rings.flat());
  const near = obstacles.filter((ring) => overlap(boxOf(ring), box));
  const count = (blocked: (point: Point) => boolean) => {
    const table = new Uint16Array((CELLS + 1) ** 2);
    for (let row = 0; row < CELLS; row++) {
      let inRow = 0;
      for (let column = 0; column < CELLS; column++) {
        inRow += Number(blocked(pointAt(box, column + 0.5, row + 0.5)));
        table[(row + 1) * (CELLS + 1) + column + 1] = corner(table, column + 1, row) + inRow;
      }
    }
    return table;
  };
  return {
    room,
    box,
    pillars: rings
      .slice(1)
      .filter((ring) => ringArea(ring) < PILLAR_M2)
      .map(boxOf),
    inside: count((point) => !contains(rings, point)),
    clear: count((point) => !contains(rings, point) || near.some((ring) => contains([ring], point))),
  };
}

const corner = (table: Uint16Array, column: number, row: number) => table[row * (CELLS + 1) + column] ?? 0;

function pointAt(box: Box, column: number, row: number): Point {
  return [box.left + (column * box.width) / CELLS, box.top + (row * box.height) / CELLS];
}

/** Labels never touch what is `taken`, and keep off `trails` if they can. One that fits nowhere waits for a zoom. */
export function placeLabels(
  spaces: Space[],
  scale: number,
  detailOf: (room: Room) => string,
  taken: Box[],
  trails: Box[],
): Label[] {
  const used = [...taken];
  const inPixels = (box: Box) => boxOf(cornersOf(box).map((point) => times(point, scale)));
  return spaces.flatMap((space) => {
    const extent = inPixels(space.box);
    const near = used.filter((other) => overlap(other, extent));
    const crossing = [...trails, ...space.pillars.map(inPixels)].filter((trail) => overlap(trail, extent));
    const forms = formsOf(space.room, detailOf(space.room));
    // Rather than be left out, a label may cross a door's swing. On a stair it would only hide the treads.
    for (const table of space.room.kind === "stair" ? [space.clear] : [space.clear, space.inside]) {
      for (const form of forms) {
        const places = placesFor(space.box, table, scale, sizeOf(form)).filter(
          (place) => !near.some((other) => overlap(place, other)),
        );
        const box = least(places, (place) => crossing.filter((trail) => overlap(place, trail)).length);
        if (!box) continue;
        used.push(box);
        return [{ ...form, id: space.room.id, at: centreOf(box) }];
      }
    }
    return [];
  });
}

type Form = Omit<Label, "id" | "at">;

/** Ways to write a label, from the fullest to the shortest. */
function formsOf(room: Room, detail: string): Form[] {
  const label = roomLabel(room);
  const numberApart = label === room.name ? [] : [[room.name, room.number ?? ""]];
  const forms = (text: string, upright: boolean, detail?: string) =>
    SIZES_PX.flatMap((size) =>
      [[text], ...(text === label ? numberApart : []), ...broken(text)].map((lines) => ({
        lines,
        detail,
        size,
        upright,
      })),
    );
  return [
    forms(label, false, detail),
    forms(label, false),
    [...forms(label, true, detail), ...forms(label, true)],
    ...[room.number, room.name].flatMap((short) => (short && short !== label ? [forms(short, false)] : [])),
  ].flat();
}

function broken(text: string): string[][] {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return at ? [[text.slice(0, at), text.slice(at + 1)]] : [];
}

function sizeOf({ lines, detail, size, upright }: Form): Point {
  const all = detail ? [...lines, detail] : lines;
  const width = Math.max(...all.map((line) => textWidth(line, size))) + PADDING_PX;
  const height = all.length * size * LEADING;
  return upright ? [height, width] : [width, height];
}

/** Where a label of this size has room, the most central first. */
function placesFor(box: Box, table: Uint16Array, scale: number, [width, height]: Point): Box[] {
  const columns = Math.ceil((width / scale / box.width) * CELLS);
  const rows = Math.ceil((height / scale / box.height) * CELLS);
  const free: Point[] = [];
  for (let row = 0; row + rows <= CELLS; row++) {
    for (let column = 0; column + columns <= CELLS; column++) {
      const right = corner(table, column + columns, row + rows) - corner(table, column + columns, row);
      const left = corner(table, column, row + rows) - corner(table, column, row);
      if (right === left) free.push(times(pointAt(box, column + columns / 2, row + rows / 2), scale));
    }
  }
  const sum = free.reduce<Point>(([x, y], point) => [x + point[0], y + point[1]], [0, 0]);
  const heart = times(sum, 1 / free.length);
  return free.sort((a, b) => distance(a, heart) - distance(b, heart)).map((centre) => boxAround(centre, width, height));
}

const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text: string, size: number): number {
  if (!ruler) return text.length * size * 0.6;
  ruler.font = `550 ${size}px Inter, system-ui, sans-serif`;
  return ruler.measureText(text).width;
}
