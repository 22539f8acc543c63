export type Point = [number, number];
export type Line = [Point, Point];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];
export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const middle = ([a, b]: Line): Point => times(plus(a, b), 0.5);
export const direction = ([a, b]: Line): Point => times(minus(b, a), 1 / (distance(a, b) || 1));
export const step = (from: Point, way: Point, length: number): Point => plus(from, times(way, length));
export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function normal(line: Line): Point {
  const [x, y] = direction(line);
  return [-y, x];
}

export function segments(points: Point[]): Line[] {
  return points.slice(1).map((point, index) => [points[index] as Point, point]);
}

export function edges(ring: Point[]): Line[] {
  return segments([...ring, ...ring.slice(0, 1)]);
}

export function nearestOn(line: Line, point: Point): Point {
  const way = direction(line);
  return step(line[0], way, clamp(dot(minus(point, line[0]), way), 0, distance(...line)));
}

export function distanceTo(line: Line, point: Point): number {
  return distance(nearestOn(line, point), point);
}

export function ringArea(ring: Point[]): number {
  return Math.abs(edges(ring).reduce((sum, [a, b]) => sum + cross(a, b), 0)) / 2;
}

/** By the even-odd rule, so a ring inside another is a hole. */
export function contains(rings: Point[][], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    let [x1, y1] = ring.at(-1) ?? [x, y];
    for (const [x2, y2] of ring) {
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
      [x1, y1] = [x2, y2];
    }
  }
  return inside;
}

/** The rectangle beside a line, between two distances along its normal. */
export function strip(line: Line, from: number, to: number): Point[] {
  const [[a, b], side] = [line, normal(line)];
  return [step(a, side, from), step(b, side, from), step(b, side, to), step(a, side, to)];
}

export function boxOf(points: Point[]): Box {
  if (!points.length) return { left: 0, top: 0, width: 1, height: 1 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

export const centreOf = (box: Box): Point => [box.left + box.width / 2, box.top + box.height / 2];

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function cornersOf({ left, top, width, height }: Box): Point[] {
  return [
    [left, top],
    [left + width, top],
    [left + width, top + height],
    [left, top + height],
  ];
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const price = cost(item);
    if (price < lowest) [best, lowest] = [item, price];
  }
  return best;
}

export const linePath = (points: Point[]) => (points.length ? `M${points.join("L")}` : "");
export const ringsPath = (rings: Point[][]) => rings.map((ring) => `${linePath(ring)}Z`).join("");
