import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { useLocation } from "wouter";

import { plural } from "@/lib/format";
import { submitted } from "@/lib/forms";
import { Button, Dialog, Failure, Field, Notice } from "@/ui";

import { CityField } from "../buildings/CityField";
import { createBuilding } from "../buildings/queries";
import { planOf, problemsOf } from "./review";
import type { Trace } from "./trace";

const UNITS_M = { metres: 1, centimetres: 0.01, feet: 0.3048, inches: 0.0254 };

export function ScaleDialog({ onSet, onClose }: { onSet: (metres: number) => void; onClose: () => void }) {
  function set(event: FormEvent<HTMLFormElement>) {
    const text = submitted(event);
    onSet(Number(text("length")) * Number(text("unit")));
  }

  return (
    <Dialog title="How long is this line?" onClose={onClose}>
      <form className="stack" onSubmit={set}>
        <div className="field-grid">
          <Field label="Length">
            <input name="length" type="number" required min={0.1} max={20_000} step="any" />
          </Field>
          <Field label="Unit">
            <select name="unit">
              {Object.entries(UNITS_M).map(([name, metres]) => (
                <option key={name} value={metres}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <Button type="submit" variant="primary">
          Set the scale
        </Button>
      </form>
    </Dialog>
  );
}

export function SaveDialog({ trace, onClose }: { trace: Trace; onClose: () => void }) {
  const [, navigate] = useLocation();
  const saving = useMutation({ mutationFn: createBuilding });
  const problems = problemsOf(trace);
  const assumed = trace.flatMap(({ parts }) => parts).filter(({ assumed }) => assumed).length;
  const blocker = problems.find(({ blocks }) => blocks);

  function save(event: FormEvent<HTMLFormElement>) {
    const text = submitted(event);
    const plan = { ...planOf(trace), name: text("name"), city: text("city") };
    saving.mutate(plan, { onSuccess: ([id]) => navigate(`/buildings/${id}`) });
  }

  return (
    <Dialog title="Save as a building" onClose={onClose}>
      {blocker ? (
        <Failure error={blocker.text} />
      ) : (
        <form className="stack" onSubmit={save}>
          <Field label="Building name">
            <input name="name" required maxLength={200} pattern=".*\S.*" />
          </Field>
          <CityField />
          {problems.length > 0 && <Notice tone="warning">{problems.map(({ text }) => text).join(" ")}</Notice>}
          {assumed > 0 && (
            <label className="tick">
              <input type="checkbox" required />I have compared the usual width of {plural(assumed, "dropped part")}{" "}
              with the picture. The checks take it as measured.
            </label>
          )}
          {saving.error && <Failure error={saving.error} />}
          <Button type="submit" variant="primary" busy={saving.isPending}>
            Save building
          </Button>
        </form>
      )}
    </Dialog>
  );
}
