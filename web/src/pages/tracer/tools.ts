import {
  AppWindow,
  ChevronsUp,
  Crosshair,
  DoorOpen,
  MousePointer2,
  Pentagon,
  RulerDimensionLine,
  Square,
  UnfoldHorizontal,
  type LucideIcon,
} from "lucide-react";

export type Tool = "select" | "scale" | "rectangle" | "polygon" | "door" | "opening" | "window" | "stair" | "align";

interface ToolEntry {
  label: string;
  icon: LucideIcon;
  key: string;
  /** What to do before the first point, and after it. */
  hints: [string, string?];
}

// prettier-ignore
export const TOOLS: Record<Tool, ToolEntry> = {
  select: { label: "Select", icon: MousePointer2, key: "v", hints: ["Choose something to change it. Drag it, or one of its corners, to move it."] },
  scale: { label: "Scale", icon: RulerDimensionLine, key: "k", hints: ["Mark one end of a length that you know. A long one is the most exact.", "Mark its other end."] },
  rectangle: { label: "Room", icon: Square, key: "r", hints: ["Mark a corner of the room, on the inside of its walls.", "Mark the opposite corner."] },
  polygon: { label: "Shaped room", icon: Pentagon, key: "p", hints: ["Mark each corner in turn, on the inside of the walls.", "Mark the next corner, or the first again to finish."] },
  door: { label: "Door", icon: DoorOpen, key: "d", hints: ["Mark the middle of the door, or drag from jamb to jamb."] },
  opening: { label: "Opening", icon: UnfoldHorizontal, key: "o", hints: ["Mark the middle of a way through that has no door, or drag along it."] },
  window: { label: "Window", icon: AppWindow, key: "w", hints: ["Mark the middle of the window, or drag along it."] },
  stair: { label: "Stair", icon: ChevronsUp, key: "s", hints: ["Mark the middle of the lowest step.", "Mark each turn and the top step, then the top step again to finish."] },
  align: { label: "Line up", icon: Crosshair, key: "l", hints: ["Mark a corner that this storey shares with the dashed one.", "Mark the same corner on the dashed storey."] },
};

export const USUAL_WIDTH_M = { door: 0.9, opening: 1.2, window: 1.2, stair: 0.9 };
