import { ArrowDownToLine, ArrowUpToLine, ChevronLeft, ChevronRight, ImageUp, Trash2 } from "lucide-react";

import { plural } from "@/lib/format";
import { Button, Card, Disclosure, Field, FileButton, IconButton } from "@/ui";

import { Centimetres } from "./Inspector";
import { labelOf } from "./review";
import { roomsOf, type Sheet, type Trace } from "./trace";
import type { Editor } from "./useEditor";
import { addSheet, change, openedFiles, removeSheet, type Picture } from "./work";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp,application/pdf";

interface Props {
  trace: Trace;
  sheet: Sheet;
  picture?: Picture;
  editor: Editor;
  opening: boolean;
  onOpen: (file: File, page?: number) => void;
}

/** The storey in hand: its name, its picture and all that is traced on it. */
export function SheetCard({ trace, sheet, picture, editor, opening, onOpen }: Props) {
  const file = picture && openedFiles.get(picture.fileName);
  return (
    <Card
      title="Storey"
      note={picture?.fileName}
      actions={
        trace.length > 1 && <IconButton icon={Trash2} label="Delete this storey" onClick={() => removeSheet(sheet)} />
      }
    >
      <div className="field-grid">
        <Field label="Storey name">
          <input
            value={sheet.name}
            maxLength={100}
            onChange={({ target }) => change({ ...sheet, name: target.value }, `storey ${sheet.id}`)}
          />
        </Field>
        <Centimetres
          key={sheet.id}
          limits={["Ceiling", 100, 2000]}
          metres={sheet.height}
          onChange={(height) => change({ ...sheet, height }, `height ${sheet.id}`)}
        />
      </div>
      {picture && picture.pages > 1 && (
        <div className="row row-spread">
          <span className="note">
            Page {picture.page} of {picture.pages}
            {!file && ". Open the file again to turn its pages."}
          </span>
          {file && (
            <span>
              <IconButton
                icon={ChevronLeft}
                label="Previous page"
                disabled={picture.page === 1}
                onClick={() => onOpen(file, picture.page - 1)}
              />
              <IconButton
                icon={ChevronRight}
                label="Next page"
                disabled={picture.page === picture.pages}
                onClick={() => onOpen(file, picture.page + 1)}
              />
            </span>
          )}
        </div>
      )}
      <div className="tracer-storey-actions">
        {" "}
        <Button icon={ArrowUpToLine} onClick={() => addSheet("above")}>
          Add storey
        </Button>
        <Button icon={ArrowDownToLine} onClick={() => addSheet("below")}>
          Add basement
        </Button>
        {picture && (
          <FileButton
            label="Other picture"
            icon={ImageUp}
            accept={PICTURE_TYPES}
            busy={opening}
            onPick={([file]) => file && onOpen(file)}
          />
        )}
      </div>
      {sheet.parts.length > 0 && (
        <div className="tracer-parts">
          <Disclosure
            summary={`${plural(roomsOf(sheet).length, "room")}, ${plural(sheet.parts.length - roomsOf(sheet).length, "other part")}`}
          >
            <ul>
              {sheet.parts.map((part) => (
                <li key={part.id}>
                  <Button variant="quiet" aria-pressed={part === editor.selected} onClick={() => editor.select(part)}>
                    {labelOf(sheet, part)}
                  </Button>
                </li>
              ))}
            </ul>
          </Disclosure>
        </div>
      )}
    </Card>
  );
}
