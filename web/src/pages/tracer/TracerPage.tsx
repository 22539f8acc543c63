import "./tracer.css";

import { useMutation } from "@tanstack/react-query";
import { Check, CircleAlert, Info, Magnet, Redo2, Undo2, X } from "lucide-react";
import { useEffect, useState } from "react";

import { Button, Card, Confirm, Failure, FileDrop, IconButton, Loading, Page, Tabs } from "@/ui";

import { Board } from "./Board";
import { SaveDialog, ScaleDialog } from "./dialogs";
import { Inspector } from "./Inspector";
import { problemsOf } from "./review";
import { PICTURE_TYPES, SheetCard } from "./SheetCard";
import { TOOLS, type Tool } from "./tools";
import type { Trace } from "./trace";
import { useEditor, type Editor } from "./useEditor";
import { openPicture, redo, showSheet, startOver, undo, useWork } from "./work";

export function TracerPage() {
  const { trace, sheet, picture, canUndo, canRedo } = useWork();
  const editor = useEditor(trace, sheet);
  const [snapping, setSnapping] = useState(true);
  const [asking, setAsking] = useState<"save" | "start over">();
  const opening = useMutation({ mutationFn: openPicture });
  const open = (file: File, page = 1) => opening.mutate({ sheetId: sheet.id, file, page });
  const begun = trace.some(({ picture }) => picture);
  useUndoKeys();

  const progress = (
    <>
      {opening.isPending && <Loading label="Opening the picture" />}
      {opening.error && <Failure error={opening.error} />}
    </>
  );
  const drop = (
    <div className="tracer-start stack">
      <h2 className="display">
        {sheet.picture ? "Open this storey’s picture again" : "Start from a picture of the plan"}
      </h2>
      {sheet.picture ? (
        <p className="note">This browser has not kept it. What you traced is still here.</p>
      ) : (
        <ol>
          <li>Mark one length that you know, to set the scale.</li>
          <li>Trace each room on the inside of its walls, and name it.</li>
          <li>Drop the doors, windows and stairs, then run any check.</li>
        </ol>
      )}
      <FileDrop accept={PICTURE_TYPES} onFiles={([file]) => file && open(file)}>
        Drop a PNG, JPEG or PDF
      </FileDrop>
      {progress}
    </div>
  );

  return (
    <Page
      title="Trace a plan"
      back={{ href: "#/buildings", label: "Buildings" }}
      actions={
        begun && (
          <>
            <Button variant="quiet" onClick={() => setAsking("start over")}>
              Start over
            </Button>
            <Button variant="primary" icon={Check} onClick={() => setAsking("save")}>
              Save
            </Button>
          </>
        )
      }
    >
      {!begun ? (
        <div className="card">{drop}</div>
      ) : (
        <div className="workbench tracer">
          <section className="card plan-view" aria-label="Tracing">
            <Tabs
              label="Storeys"
              tabs={trace.map(({ id, name }) => ({ id: String(id), label: name || "Storey" }))}
              current={String(sheet.id)}
              onChange={(id) => showSheet(Number(id))}
            >
              <div className="tracer-tools">
                <ToolButtons editor={editor} />
                <div className="tracer-group">
                  <IconButton
                    icon={Magnet}
                    label="Snap to lines"
                    aria-pressed={snapping}
                    onClick={() => setSnapping(!snapping)}
                  />
                  <IconButton icon={Undo2} label="Undo" aria-disabled={!canUndo} onClick={undo} />
                  <IconButton icon={Redo2} label="Redo" aria-disabled={!canRedo} onClick={redo} />
                </div>
              </div>
              {picture ? (
                <Board
                  key={sheet.picture}
                  trace={trace}
                  sheet={sheet}
                  picture={picture}
                  editor={editor}
                  snapping={snapping}
                />
              ) : (
                drop
              )}
              <div className="tracer-hint" data-refused={!!editor.refusal}>
                <p role="status">{editor.refusal ?? editor.hint}</p>
                {editor.draft.length > 1 && <IconButton icon={Check} label="Finish" onClick={() => editor.finish()} />}
                {editor.draft.length > 0 && <IconButton icon={X} label="Cancel" onClick={editor.cancel} />}
              </div>
            </Tabs>
          </section>
          <div className="stack">
            {picture && progress}
            {editor.selected && <Inspector sheet={sheet} part={editor.selected} onRemove={editor.remove} />}
            <SheetCard
              trace={trace}
              sheet={sheet}
              picture={picture}
              editor={editor}
              opening={opening.isPending}
              onOpen={open}
            />
            <Problems trace={trace} editor={editor} />
          </div>
        </div>
      )}
      {editor.measuring && <ScaleDialog onSet={editor.setScale} onClose={editor.cancel} />}
      {asking === "save" && <SaveDialog trace={trace} onClose={() => setAsking(undefined)} />}
      {asking === "start over" && (
        <Confirm
          title="Start over?"
          action="Discard the tracing"
          onConfirm={startOver}
          onClose={() => setAsking(undefined)}
        >
          The pictures and all that you traced are discarded. A building that you have saved stays.
        </Confirm>
      )}
    </Page>
  );
}

function ToolButtons({ editor }: { editor: Editor }) {
  const tools = (Object.keys(TOOLS) as Tool[]).filter((tool) => tool !== "align" || editor.mayUse(tool));
  return (
    <div className="tracer-group" role="group" aria-label="Tools">
      {tools.map((tool) => {
        const { label, icon: Icon, key } = TOOLS[tool];
        return (
          <button
            key={tool}
            type="button"
            className="tracer-tool"
            title={`${label} (${key.toUpperCase()})`}
            aria-pressed={editor.tool === tool}
            disabled={!editor.mayUse(tool)}
            onClick={() => editor.pick(tool)}
          >
            <Icon />
            {label}
          </button>
        );
      })}
    </div>
  );
}

function Problems({ trace, editor }: { trace: Trace; editor: Editor }) {
  const problems = problemsOf(trace);
  if (!problems.length) return null;
  return (
    <Card title="Still to do">
      <ul className="tracer-problems">
        {problems.map(({ text, blocks, sheet, part }, index) => (
          <li key={index} data-blocks={blocks}>
            {blocks ? <CircleAlert /> : <Info />}
            {sheet ? (
              <button
                type="button"
                onClick={() => {
                  showSheet(sheet.id);
                  editor.select(part, sheet.id);
                }}
              >
                {text}
              </button>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function useUndoKeys() {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const typing = event.target instanceof Element && event.target.closest("input, dialog");
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
