import { Trash2 } from "lucide-react";
import { useState } from "react";

import { boxOf, ringArea } from "@/plan/geometry";
import { METRIC } from "@/plan/parts";
import { Button, Card, Field, IconButton, Notice } from "@/ui";

import { labelOf } from "./review";
import { pixelsPerMetre, withPart, type Part, type PartType, type Sheet, type Sizes } from "./trace";
import { change } from "./work";

const ROOM_NAMES = [
  "Hall",
  "Living room",
  "Kitchen",
  "Bedroom",
  "Bathroom",
  "WC",
  "Office",
  "Storage",
  "Balcony",
  "Lift",
];

// Each size's label, and its least and most in centimetres.
const SIZES: Record<keyof Sizes, [string, number, number]> = {
  width: ["Width", 10, 2000],
  clear_width: ["Clear width", 10, 2000],
  height: ["Height", 10, 2000],
  sill: ["Sill", 0, 2000],
  threshold: ["Threshold", 0, 50],
  step: ["Step", 0, 300],
};

const SIZES_OF: Record<PartType, (keyof Sizes)[]> = {
  room: [],
  door: ["width", "clear_width", "threshold", "step"],
  opening: ["width", "threshold"],
  window: ["width", "height", "sill"],
  stair: ["width"],
};

/** The selected part's name and sizes. */
export function Inspector({ sheet, part, onRemove }: { sheet: Sheet; part: Part; onRemove: () => void }) {
  const set = (changes: Partial<Part>, run?: string) =>
    change(withPart(sheet, { ...part, ...changes }), run && `${run} ${part.id}`);
  const metre = pixelsPerMetre(sheet);
  const { width, height } = boxOf(part.points);
  const extent = `${METRIC.length(width / metre)} × ${METRIC.length(height / metre)}`;

  return (
    <Card
      title={labelOf(sheet, part)}
      note={
        part.type === "room"
          ? `${extent} · ${METRIC.area(ringArea(part.points) / metre ** 2)}`
          : "Fill in only what you know"
      }
      actions={<IconButton icon={Trash2} label={`Delete this ${part.type}`} onClick={onRemove} />}
    >
      {part.type === "room" ? (
        <>
          <Field label="Room name">
            <input value={part.name} maxLength={100} onChange={({ target }) => set({ name: target.value }, "name")} />
          </Field>
          <div className="row" role="group" aria-label="Usual names">
            {ROOM_NAMES.map((name) => (
              <Button key={name} variant="chip" aria-pressed={part.name === name} onClick={() => set({ name })}>
                {name}
              </Button>
            ))}
          </div>
        </>
      ) : (
        <div className="field-grid">
          {SIZES_OF[part.type].map((size) => (
            <Centimetres
              key={`${part.id} ${size}`}
              limits={SIZES[size]}
              required={size === "width"}
              metres={part.sizes[size]}
              onChange={(metres) =>
                set({ sizes: { ...part.sizes, [size]: metres }, assumed: part.assumed && size !== "width" }, size)
              }
            />
          ))}
        </div>
      )}
      {part.assumed && <Notice>This is only a usual width. Compare it with the picture, or type the real one.</Notice>}
      {part.type === "door" && (
        <label className="tick">
          <input
            type="checkbox"
            checked={!!part.entrance}
            onChange={({ target }) => set({ entrance: target.checked })}
          />
          Main entrance
        </label>
      )}
    </Card>
  );
}

interface CentimetresProps {
  limits: [label: string, least: number, most: number];
  required?: boolean;
  metres?: number;
  onChange: (metres?: number) => void;
}

/** Keeps what is half typed to itself, and passes on only a valid length. */
export function Centimetres({ limits: [label, least, most], required, metres, onChange }: CentimetresProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <Field label={label} hint="cm">
      <input
        type="number"
        step="any"
        min={least}
        max={most}
        required={required}
        value={typed ?? (metres === undefined ? "" : Number((metres * 100).toFixed(1)))}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.validity.valid) onChange(target.value ? target.valueAsNumber / 100 : undefined);
        }}
        onBlur={({ target }) => (target.validity.valid ? setTyped(undefined) : undefined)}
      />
      {typed !== undefined && (Number(typed) < least || Number(typed) > most) && (required || typed) && (
        <span className="note">{`From ${least} to ${most}`}</span>
      )}
    </Field>
  );
}
