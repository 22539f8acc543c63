import { Maximize, Minus, Plus } from "lucide-react";
import { useId, type KeyboardEvent, type ReactNode } from "react";

import { formatNumber } from "@/lib/format";
import { IconButton } from "@/ui";

import { times, type Point } from "./geometry";
import type { Units } from "./parts";
import { usePointers, type Gestures, type Viewport } from "./view";

const ZOOM_STEP = 1.5;
const PAN_PX = 60;
const LONGEST_BAR_PX = 130;

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props extends Gestures {
  label: string;
  /** How to work it by keyboard, for a screen reader. */
  help: string;
  viewport: Viewport;
  /** Takes every touch. Otherwise a finger scrolls the page until the drawing is zoomed. */
  editing?: boolean;
  /** Returns true for a key that it has used. */
  onKey?: (event: KeyboardEvent) => boolean;
  children: ReactNode;
}

/** A drawing surface that pans and zooms by pointer, keyboard and buttons. */
export function Canvas({ label, help, viewport, editing, onKey, children, ...gestures }: Props) {
  const { attach, size, moved, move, locate, reset } = viewport;
  const pointers = usePointers(viewport, gestures);
  const description = useId();

  function navigate({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey || altKey) return false;
    if (arrow) move(times(arrow, -PAN_PX));
    else if (key === "+" || key === "=") move([0, 0], ZOOM_STEP);
    else if (key === "-") move([0, 0], 1 / ZOOM_STEP);
    else if (key === "0") reset();
    else return false;
    return true;
  }

  return (
    <div className="plan-canvas">
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application handles its own keys */}
      <div
        ref={attach}
        className="plan-surface"
        role="application"
        aria-label={label}
        aria-describedby={description}
        tabIndex={0}
        data-grabbing={editing || moved}
        onKeyDown={(event) => (onKey?.(event) || navigate(event)) && event.preventDefault()}
        onDoubleClick={editing ? undefined : (event) => move([0, 0], ZOOM_STEP, locate(event))}
        // The click that a browser makes of a tap would land on whatever the tap has opened.
        onTouchEnd={editing ? (event) => event.cancelable && event.preventDefault() : undefined}
        {...pointers}
      >
        {size[0] > 0 && (
          <svg className="plan" aria-hidden>
            {children}
          </svg>
        )}
      </div>
      <p id={description} hidden>
        {help}
      </p>
      <div className="plan-zoom">
        <IconButton icon={Minus} label="Zoom out" onClick={() => move([0, 0], 1 / ZOOM_STEP)} />
        <IconButton icon={Plus} label="Zoom in" onClick={() => move([0, 0], ZOOM_STEP)} />
        <IconButton icon={Maximize} label="Show all" onClick={reset} />
      </div>
    </div>
  );
}

/** `scale` is in pixels per metre. */
export function ScaleBar({ scale, units, at }: { scale: number; units: Units; at: Point }) {
  const most = LONGEST_BAR_PX / scale / units.long.metres;
  const decade = 10 ** Math.floor(Math.log10(most));
  const multiple = [5, 2].find((multiple) => multiple * decade <= most) ?? 1;
  const parts = multiple === 2 ? 4 : 5;
  const width = multiple * decade * units.long.metres * scale;
  return (
    <g className="plan-scale" transform={`translate(${at})`}>
      {Array.from({ length: parts }, (_, index) => (
        <rect
          key={index}
          x={(index * width) / parts}
          y={-2}
          width={width / parts}
          height={4}
          data-solid={index % 2 === 0}
        />
      ))}
      <text x={width + 6}>
        {formatNumber(multiple * decade, 2)} {units.long.name}
      </text>
    </g>
  );
}
