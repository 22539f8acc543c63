import { formatNumber } from "@/lib/format";

import { ringArea, type Point } from "./geometry";
import type { Gap, Outline, Plan, Room, RoomKind } from "./types";

const FOOT_M = 0.3048;
const WAYS: RoomKind[] = ["hall", "stair", "lift", "shaft"];
const IN_FEET = ["US"];

export const ringsOf = (outlines: Outline[]): Point[][] => outlines.flatMap(({ shell, holes }) => [shell, ...holes]);

export function areaOf({ outlines }: Room): number {
  const net = ({ shell, holes }: Outline) => holes.reduce((area, hole) => area - ringArea(hole), ringArea(shell));
  return outlines.reduce((sum, outline) => sum + net(outline), 0);
}

export function roomLabel({ name, number }: Room): string {
  return !number || name.includes(number) ? name : `${name} ${number}`.trim();
}

/** "Hall to Kitchen". */
export function gapLabel(plan: Plan, { joins }: Gap): string {
  const place = (id: string) => {
    const room = plan.rooms.find((room) => room.id === id);
    return room ? roomLabel(room) : id === "unenclosed" ? "an unenclosed area" : id;
  };
  return joins.map(place).join(" to ");
}

export const isOn = (room: Room, storeyId: string) => room.storey_id === storeyId || room.also_on.includes(storeyId);

/** Foundations and the like have nothing to draw. */
export function drawnStoreys(plan: Plan) {
  return plan.storeys.filter(({ id }) => plan.rooms.some((room) => room.storey_id === id));
}

/** Where one comes in, or else the lowest above ground. A storey that is only the way up to a flat does not count. */
export function mainStorey(plan: Plan): string {
  const lived = plan.rooms.filter(({ shared, kind }) => !shared && !WAYS.includes(kind));
  const storeys = drawnStoreys(plan).filter(({ id }) => !lived.length || lived.some((room) => room.storey_id === id));
  const entrance = plan.doors.find((door) => door.entrance);
  const main = storeys.find(({ id }) => id === entrance?.storey_id) ?? storeys.find((storey) => !storey.below_ground);
  return (main ?? storeys[0])?.id ?? "";
}

export interface Units {
  /** The unit of the scale bar, and its length in metres. */
  long: { name: string; metres: number };
  length: (metres: number) => string;
  area: (squareMetres: number) => string;
}

export const METRIC: Units = {
  long: { name: "m", metres: 1 },
  length: (metres) => (Math.abs(metres) < 1 ? `${formatNumber(metres * 100, 1)} cm` : `${formatNumber(metres, 2)} m`),
  area: (squareMetres) => `${formatNumber(squareMetres, 1)} m²`,
};

const IMPERIAL: Units = {
  long: { name: "ft", metres: FOOT_M },
  length(metres) {
    const inches = (metres / FOOT_M) * 12;
    return Math.abs(inches) < 100 ? `${formatNumber(inches, 1)} in` : `${formatNumber(inches / 12, 1)} ft`;
  },
  area: (squareMetres) => `${formatNumber(squareMetres / FOOT_M ** 2)} sq ft`,
};

export const unitsOf = (country?: string | null) => (IN_FEET.includes(country ?? "") ? IMPERIAL : METRIC);
