import { useState, type KeyboardEvent } from "react";

import { ARROWS, Canvas, ScaleBar } from "@/plan/Canvas";
import { clamp, distance, least, minus, plus, step, times, type Point } from "@/plan/geometry";
import { METRIC } from "@/plan/parts";
import { fromScreen, toScreen, useViewport, type Drag } from "@/plan/view";

import { snap, useInk, type Snapped } from "./snapping";
import { TOOLS, type Tool } from "./tools";
import { ghostOf, inWall, partAt, pixelsPerMetre, roomsOf, withCorner, withMoved, withPart } from "./trace";
import type { Part, Sheet, Trace } from "./trace";
import { Cursor, Dimension, Sketch, TracedParts } from "./Tracing";
import type { Editor } from "./useEditor";
import { change, type Picture } from "./work";

const SNAP_PX = 8;
const GRIP_PX = 14;
const KEY_STEP_PX = { usual: 12, fine: 1 };
const NUDGE_M = { usual: 0.05, fine: 0.01 };

const HELP =
  "Arrow keys move the crosshair, or with the Select tool what is selected; with Shift, finely. " +
  "Enter marks a point, Escape cancels, Delete removes, and plus and minus zoom.";

interface Props {
  trace: Trace;
  sheet: Sheet;
  picture: Picture;
  editor: Editor;
  snapping: boolean;
}

/** The picture with the tracing on it. It turns the pointer and the keys into points for the editor. */
export function Board({ trace, sheet, picture, editor, snapping }: Props) {
  const { tool, draft, selected } = editor;
  const { width, height } = picture;
  const viewport = useViewport({ left: 0, top: 0, width, height }, "always");
  const { view, size } = viewport;
  const ink = useInk(picture.data_url);
  const [cursor, setCursor] = useState<Point>();
  // While a drag lasts: the storey as it would become, or where a new thing began.
  const [dragged, setDragged] = useState<{ sheet?: Sheet; from?: Point }>({});
  const ghost = ghostOf(trace, sheet);
  const begun = dragged.from ? [dragged.from] : draft;

  function snapped(point: Point, without?: Part): Snapped {
    if (!snapping) return { point, guides: [false, false] };
    const others = [...roomsOf(sheet), ...(tool === "align" || !sheet.parts.length ? ghost : [])];
    const rings = others.filter(({ id }) => id !== without?.id).map(({ points }) => points);
    return snap(point, { rings, points: tool === "rectangle" ? [] : begun, ink, reach: SNAP_PX / view.scale });
  }

  function tap(point: Point) {
    if (tool === "select") editor.select(partAt(sheet, point, GRIP_PX / view.scale));
    else editor.mark(snapped(point).point, SNAP_PX / view.scale);
  }

  /** How the storey changes as a part, or a corner of the selected one, is dragged. */
  function reshaping(from: Point): ((to: Point) => Sheet) | undefined {
    const grip = GRIP_PX / view.scale;
    const corner = selected && !inWall(selected) ? selected.points.findIndex((p) => distance(p, from) < grip) : -1;
    if (selected && corner >= 0)
      return (to) => withPart(sheet, withCorner(selected, corner, snapped(to, selected).point));
    const part = partAt(sheet, from, grip);
    if (!part) return undefined;
    editor.select(part);
    const held = least(part.points, (point) => distance(point, from)) ?? from;
    return (to) => withMoved(sheet, part, minus(snapped(plus(held, minus(to, from)), part).point, held));
  }

  function drag(start: Point): Drag | undefined {
    const from = fromScreen(view, start);
    const cancel = () => setDragged({});
    if (tool === "select") {
      const reshape = reshaping(from);
      if (!reshape) return undefined;
      return {
        cancel,
        move: (to) => setDragged({ sheet: reshape(fromScreen(view, to)) }),
        end(to) {
          cancel();
          change(reshape(fromScreen(view, to)));
        },
      };
    }
    if (tool === "polygon" || draft.length) return undefined;
    const first = snapped(from).point;
    setDragged({ from: first });
    return {
      cancel,
      move: (to) => setCursor(fromScreen(view, to)),
      end(to) {
        cancel();
        editor.finish([first, snapped(fromScreen(view, to)).point]);
      },
    };
  }

  function moveCursor(way: Point, pixels: number) {
    const to = step(cursor ? toScreen(view, cursor) : times(size, 0.5), way, pixels);
    const visible: Point = [clamp(to[0], GRIP_PX, size[0] - GRIP_PX), clamp(to[1], GRIP_PX, size[1] - GRIP_PX)];
    if (distance(to, visible)) viewport.move(minus(visible, to));
    setCursor(fromScreen(view, to));
  }

  function press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const [arrow, pace] = [ARROWS[key], shiftKey ? "fine" : "usual"] as const;
    const named = (Object.keys(TOOLS) as Tool[]).find((name) => TOOLS[name].key === key);
    if (arrow && selected && tool === "select")
      change(withMoved(sheet, selected, times(arrow, NUDGE_M[pace] * pixelsPerMetre(sheet))), `nudge ${selected.id}`);
    else if (arrow) moveCursor(arrow, KEY_STEP_PX[pace]);
    else if (key === "Enter" || key === " ") tap(cursor ?? fromScreen(view, times(size, 0.5)));
    else if (key === "Escape") editor.cancel();
    else if (key === "Delete" || key === "Backspace") (draft.length ? editor.takeBack : editor.remove)();
    else if (named) editor.pick(named);
    else return false;
    return true;
  }

  const aim = cursor && (tool === "select" ? undefined : snapped(cursor));
  const points = aim ? [...begun, aim.point] : begun;
  const ruler = editor.measuring ?? (tool === "scale" && !begun.length ? sheet.known?.line : undefined);
  return (
    <Canvas
      label={`Tracing of ${sheet.name}`}
      help={HELP}
      viewport={viewport}
      editing
      onKey={press}
      onTap={(point) => tap(fromScreen(view, point))}
      onHover={(point) => setCursor(point && fromScreen(view, point))}
      onDrag={drag}
    >
      <g transform={`translate(${view.origin})`} data-tool={tool} data-snaps-to-picture={snapping && !!ink}>
        <image href={picture.data_url} width={width * view.scale} height={height * view.scale} />
        <TracedParts sheet={dragged.sheet ?? sheet} ghost={ghost} scale={view.scale} selected={selected} />
        <Sketch sheet={sheet} editor={editor} points={points} scale={view.scale} />
        {ruler && (
          <Dimension
            line={ruler}
            scale={view.scale}
            text={editor.measuring ? "?" : METRIC.length(sheet.known?.metres ?? 0)}
          />
        )}
        {cursor && <Cursor {...(aim ?? { point: cursor, guides: [false, false] })} scale={view.scale} />}
      </g>
      {sheet.known && <ScaleBar scale={view.scale * pixelsPerMetre(sheet)} units={METRIC} at={[20, size[1] - 18]} />}
    </Canvas>
  );
}
