import { useEffect, useState } from "react";

import { distanceTo, edges, least, nearestOn, type Point } from "@/plan/geometry";

/** How dark a pixel of the picture is, from 0 to 1. */
export type Ink = (x: number, y: number) => number;

export interface Magnets {
  rings: Point[][];
  /** Further points to be level or plumb with. */
  points: Point[];
  ink?: Ink;
  /** In the picture's pixels. */
  reach: number;
}

export interface Snapped {
  point: Point;
  /** Whether x, and whether y, lines up with something traced. */
  guides: [boolean, boolean];
}

// The share of a full black-to-white edge that counts as a wall. At a corner, only half the window sees it.
const FAINTEST_EDGE = 0.14;
// What is traced wins over the picture's own line unless that is clearly nearer.
const TRACED_BONUS = 0.3;

/** Each axis goes to the nearest of: a corner's line, or an edge in the picture. Failing both, to a slanting wall. */
export function snap(point: Point, { rings, points, ink, reach }: Magnets): Snapped {
  const corners = [...rings.flat(), ...points];
  const along = (axis: 0 | 1) => {
    const gap = (value: number) => Math.abs(value - point[axis]);
    const options = [
      ...corners.map((corner) => ({ value: corner[axis], traced: true })),
      ...(ink ? inkEdges(ink, point, axis, reach) : []).map((value) => ({ value, traced: false })),
    ].filter(({ value }) => gap(value) <= reach);
    return least(options, ({ value, traced }) => gap(value) - (traced ? TRACED_BONUS * reach : 0));
  };
  const [x, y] = [along(0), along(1)];
  if (x || y) return { point: [x?.value ?? point[0], y?.value ?? point[1]], guides: [!!x?.traced, !!y?.traced] };
  const wall = least(rings.flatMap(edges), (edge) => distanceTo(edge, point));
  return { point: wall && distanceTo(wall, point) <= reach ? nearestOn(wall, point) : point, guides: [false, false] };
}

/** Where, along an axis, the picture turns from light to dark or back. */
function inkEdges(ink: Ink, point: Point, axis: 0 | 1, reach: number): number[] {
  const [here, beside] = [Math.round(point[axis]), Math.round(point[1 - axis] ?? 0)];
  const radius = Math.ceil(reach);
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const darkness = (at: number) =>
    offsets.reduce((sum, by) => sum + (axis ? ink(beside + 2 * by, at) : ink(at, beside + 2 * by)), 0) / offsets.length;
  const changes = offsets.map((by) => Math.abs(darkness(here + by) - darkness(here + by - 1)));
  const isPeak = (change: number, index: number) =>
    change > FAINTEST_EDGE && change >= (changes[index - 1] ?? 0) && change > (changes[index + 1] ?? 0);
  return changes.flatMap((change, index) => (isPeak(change, index) ? [here + index - radius] : []));
}

export function useInk(address: string | undefined): Ink | undefined {
  const [read, setRead] = useState<{ address: string; ink: Ink }>();
  useEffect(() => {
    if (!address) return;
    const image = new Image();
    image.onload = () => {
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = context?.getImageData(0, 0, width, height).data;
      const green = (x: number, y: number) => (x < 0 || x >= width ? undefined : pixels?.[(y * width + x) * 4 + 1]);
      setRead({ address, ink: (x, y) => 1 - (green(x, y) ?? 255) / 255 });
    };
    image.src = address;
    return () => void (image.onload = null);
  }, [address]);
  return read?.address === address ? read?.ink : undefined;
}
