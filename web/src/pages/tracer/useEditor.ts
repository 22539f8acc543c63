import { useState } from "react";

import { boxOf, cornersOf, distance, middle, minus, plus, ringArea, type Line, type Point } from "@/plan/geometry";

import { TOOLS, USUAL_WIDTH_M, type Tool } from "./tools";
import {
  crossesItself,
  inWall,
  neighbourOf,
  nextId,
  pixelsPerMetre,
  roomsOf,
  seatOf,
  toMetres,
  withPart,
  type Part,
  type Sheet,
  type Trace,
} from "./trace";
import { change } from "./work";

const SMALLEST_ROOM_M2 = 0.25;
const NARROWEST_M = 0.3;

interface State {
  sheetId?: number;
  tool: Tool;
  /** The points of what is being drawn. */
  draft: Point[];
  selectedId?: number;
  /** A line whose length is being asked for. */
  measuring?: Line;
  refusal?: string;
}

/** The tool in hand, and what its points do to the tracing. */
export function useEditor(trace: Trace, sheet: Sheet) {
  const [kept, setState] = useState<State>({ tool: "rectangle", draft: [] });
  const state = kept.sheetId === sheet.id ? kept : { tool: kept.tool, draft: [] };
  const { draft, selectedId, measuring, refusal }: State = state;
  const mayUse = (tool: Tool) =>
    tool === "scale" || (!!sheet.known && (tool !== "align" || !!neighbourOf(trace, sheet)));
  const tool = mayUse(state.tool) ? state.tool : sheet.known ? "rectangle" : "scale";
  const metre = pixelsPerMetre(sheet);
  const become = (next: Partial<State>) => setState({ sheetId: sheet.id, tool, draft: [], ...next });

  function add(part: Omit<Part, "id">) {
    const id = nextId(trace);
    change(withPart(sheet, { ...part, id }));
    become({ selectedId: id });
  }

  function addRoom(points: Point[]) {
    if (crossesItself(points)) return become({ refusal: "A room’s walls cannot cross each other." });
    if (ringArea(points) < SMALLEST_ROOM_M2 * metre ** 2)
      return become({ refusal: "That is too small for a room. If it should not be, set the scale again." });
    const names = trace.flatMap(roomsOf).map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(`Room ${number}`)) number++;
    add({ type: "room", points, name: `Room ${number}`, sizes: {} });
  }

  /** What a door, opening or window would be, between two points or about one. */
  function fitting(from: Point, to = from): Part | undefined {
    if (tool !== "door" && tool !== "opening" && tool !== "window") return undefined;
    const drawn = Number((distance(from, to) / metre).toFixed(2));
    const assumed = drawn < NARROWEST_M;
    return {
      id: 0,
      type: tool,
      points: [middle([from, to])],
      assumed,
      sizes: { width: assumed ? USUAL_WIDTH_M[tool] : drawn },
    };
  }

  /** Ends what is being drawn with these points. */
  function finish(points = draft) {
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last) return;
    const part = fitting(first, last);
    if (part) {
      const seat = seatOf(sheet, part);
      if (!seat) return become({ refusal: `Put the ${tool} on the wall of a traced room.` });
      const entrance = tool === "door" && !seat.beyond && !trace.some(({ parts }) => parts.some((p) => p.entrance));
      return add({ ...part, points: [middle(seat.line)], entrance: entrance || undefined });
    }
    if (tool === "polygon") return addRoom(points);
    if (!distance(first, last)) return become({});
    if (tool === "rectangle") return addRoom(cornersOf(boxOf(points)));
    if (tool === "stair") return add({ type: "stair", points, assumed: true, sizes: { width: USUAL_WIDTH_M.stair } });
    if (tool === "scale") return become({ measuring: [first, last] });
    change({ ...sheet, offset: plus(sheet.offset, minus(toMetres(sheet, last), toMetres(sheet, first))) });
    become({ tool: "rectangle" });
  }

  /** A point within `reach` of the first or the last one ends a shaped room or a stair. */
  function mark(point: Point, reach: number) {
    const repeats = (other?: Point) => !!other && distance(other, point) <= reach;
    const open = tool === "polygon" || tool === "stair";
    if (fitting(point)) finish([point]);
    else if (open && (repeats(draft.at(-1)) || (tool === "polygon" && repeats(draft[0])))) finish();
    else if (draft.length && !open) finish([...draft, point]);
    else become({ draft: [...draft, point] });
  }

  const selected = sheet.parts.find(({ id }) => id === selectedId);
  return {
    tool,
    draft,
    selected,
    measuring,
    refusal,
    hint: TOOLS[tool].hints[Math.min(draft.length, 1)] ?? "",
    mayUse,
    fitting,
    mark,
    finish,
    pick: (tool: Tool) => mayUse(tool) && become({ tool, selectedId }),
    select: (part?: Part, sheetId = sheet.id) => become({ selectedId: part?.id, sheetId }),
    takeBack: () => become({ draft: draft.slice(0, -1) }),
    cancel: () => become({}),
    setScale(metres: number) {
      if (measuring) change({ ...sheet, known: { line: measuring, metres } });
      become({ tool: "rectangle" });
    },
    /** What is in a room's outer walls goes with it. A door to another room stays. */
    remove() {
      const goes = (part: Part) => {
        const seat = inWall(part) ? seatOf(sheet, part) : undefined;
        return part === selected || (seat?.room === selected && !seat?.beyond);
      };
      if (selected) change({ ...sheet, parts: sheet.parts.filter((part) => !goes(part)) });
    },
  };
}

export type Editor = ReturnType<typeof useEditor>;
