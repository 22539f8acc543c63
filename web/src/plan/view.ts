import { useLayoutEffect, useRef, useState, type PointerEvent } from "react";

import { centreOf, clamp, distance, middle, minus, plus, times, type Box, type Line, type Point } from "./geometry";

/** A point of the drawing is on the screen at `origin + point * scale`. */
export interface View {
  origin: Point;
  scale: number;
}

const MARGIN_PX = 44;
// On a narrow screen the margin is too small for the scale bar and the zoom buttons.
const NARROW_PX = 560;
const CONTROLS_PX = 32;
const ZOOM = { least: 0.5, most: 24 };
// A pointer that moves less than this has tapped.
const SLOP_PX = 5;

export function fit(box: Box, [width, height]: Point, margin = Math.min(MARGIN_PX, width / 16)): View {
  const across = Math.max(width - 2 * margin, 1) / (box.width || 1);
  const scale = Math.min(across, Math.max(height - 2 * margin, 1) / (box.height || 1));
  return { scale, origin: minus([width / 2, height / 2], times(centreOf(box), scale)) };
}

export const toScreen = (view: View, point: Point) => plus(view.origin, times(point, view.scale));
export const fromScreen = (view: View, point: Point) => times(minus(point, view.origin), 1 / view.scale);

/** Pan and zoom over a box. With `wheel: "modified"` the wheel zooms only with Ctrl or ⌘, and otherwise scrolls the page. */
export function useViewport(box: Box, wheel: "always" | "modified") {
  const [element, attach] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState<Point>([0, 0]);
  // Kept apart from the size, so that a resized window shows the same place.
  const [camera, setCamera] = useState<{ zoom: number; shift: Point }>();
  const free = minus(size, [0, size[0] < NARROW_PX ? CONTROLS_PX : 0]);
  const fitted = fit(box, free);
  const scale = fitted.scale * (camera?.zoom ?? 1);
  const centre = plus(centreOf(box), camera?.shift ?? [0, 0]);
  const view: View = { scale, origin: minus(times(free, 0.5), times(centre, scale)) };

  function move(pixels: Point, factor = 1, about = times(free, 0.5)) {
    setCamera(({ zoom, shift } = { zoom: 1, shift: [0, 0] }) => {
      const next = clamp(zoom * factor, ZOOM.least, ZOOM.most);
      const arm = minus(about, times(free, 0.5));
      const held = plus(shift, times(minus(arm, pixels), 1 / (fitted.scale * zoom)));
      const [x, y] = minus(held, times(arm, 1 / (fitted.scale * next)));
      return { zoom: next, shift: [clamp(x, -box.width, box.width), clamp(y, -box.height, box.height)] };
    });
  }

  function locate({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = element?.getBoundingClientRect() ?? {};
    return [clientX - left, clientY - top];
  }

  useLayoutEffect(() => {
    if (!element) return;
    const observer = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);

  // React's own wheel listener is passive, and could not keep the page from zooming too.
  useLayoutEffect(() => {
    function zoom(event: WheelEvent) {
      if (wheel === "modified" && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      move([0, 0], Math.exp(-clamp(event.deltaY, -40, 40) / 200), locate(event));
    }
    element?.addEventListener("wheel", zoom, { passive: false });
    return () => element?.removeEventListener("wheel", zoom);
  });

  return { attach, size, view, moved: !!camera, move, locate, reset: () => setCamera(undefined) };
}

export type Viewport = ReturnType<typeof useViewport>;

/** What a drag does in place of panning. Points are on the screen. */
export interface Drag {
  move: (point: Point) => void;
  end: (point: Point) => void;
  cancel: () => void;
}

export interface Gestures {
  onTap?: (point: Point, target: Element) => void;
  onHover?: (point: Point | undefined) => void;
  onDrag?: (from: Point) => Drag | undefined;
}

/** One pointer taps, drags or pans; two pinch. */
export function usePointers({ move, locate }: Viewport, { onTap, onHover, onDrag }: Gestures) {
  const pointers = useRef(new Map<number, Point>());
  const press = useRef<{ from: Point; target: Element; moved: boolean; drag?: Drag }>(undefined);

  function abandon() {
    press.current?.drag?.cancel();
    press.current = undefined;
  }

  return {
    onPointerDown(event: PointerEvent) {
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.current.set(event.pointerId, locate(event));
      abandon();
      if (pointers.current.size === 1 && event.button === 0)
        press.current = { from: locate(event), target: event.target as Element, moved: false };
    },
    onPointerMove(event: PointerEvent) {
      const [point, before] = [locate(event), pointers.current.get(event.pointerId)];
      if (!before) return onHover?.(point);
      const held = press.current;
      if (held && !held.moved) {
        if (distance(point, held.from) < SLOP_PX) return;
        Object.assign(held, { moved: true, drag: onDrag?.(held.from) });
      }
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      pointers.current.set(event.pointerId, point);
      if (held?.drag) return held.drag.move(point);
      if (!other) return move(minus(point, before));
      const span: Line = [point, other];
      move(times(minus(point, before), 0.5), distance(...span) / (distance(before, other) || 1), middle(span));
    },
    onPointerUp(event: PointerEvent) {
      const held = press.current;
      pointers.current.delete(event.pointerId);
      press.current = undefined;
      if (held && !held.moved) onTap?.(held.from, held.target);
      held?.drag?.end(locate(event));
    },
    onPointerCancel(event: PointerEvent) {
      pointers.current.delete(event.pointerId);
      abandon();
    },
    onPointerLeave: () => onHover?.(undefined),
  };
}
