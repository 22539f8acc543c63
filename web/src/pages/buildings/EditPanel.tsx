import { useMutation } from "@tanstack/react-query";
import { Trash2, Undo2 } from "lucide-react";
import { useState, type FormEvent } from "react";

import type { Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Button, Confirm, Failure, Loaded, Notice } from "@/ui";

import { useChecking } from "./checking";
import { InputFields } from "./InputFields";
import { fieldsOf, type InputField, type Inputs } from "./inputs";
import { discardWhatIf, editPlan, useCheckForms, useHistory, type Stored } from "./queries";

// Each change's name, the inputs that it needs, and those that it may have.
const ACTIONS = {
  widen_door: { label: "Widen a door", needs: ["door", "width_m"], takes: [] },
  add_ramp: { label: "Add a ramp", needs: ["door"], takes: ["step_m", "length_m", "width_m"] },
  measure: { label: "Enter a measurement", needs: ["door"], takes: ["threshold_m", "step_m", "width_m"] },
  relabel_room: { label: "Relabel a room", needs: ["room"], takes: ["name", "kind"] },
} satisfies Record<string, { label: string; needs: string[]; takes: string[] }>;

type Action = keyof typeof ACTIONS;

interface Props {
  building: Stored;
  /** The room or door that is selected on the plan. */
  selected?: string;
  onSelect: (id: string | undefined) => void;
}

export function EditPanel({ building, selected, onSelect }: Props) {
  const { update } = useChecking(building.id);
  const forms = useCheckForms();
  const [chosen, setChosen] = useState<Action>("widen_door");
  const [values, setValues] = useState<Inputs>({});
  const [asBuilt, setAsBuilt] = useState(false);
  const editing = useMutation({
    mutationFn: (edit: Inputs) => editPlan(building, edit, asBuilt || edit.action === "undo"),
    onSuccess: ({ branch }) => update({ branch: branch ?? undefined }),
  });

  const room = building.plan.rooms.find(({ id }) => id === selected)?.id;
  const door = building.plan.doors.find(({ id }) => id === selected)?.id;
  const action = room ? "relabel_room" : door && chosen === "relabel_room" ? "widen_door" : chosen;
  const { label, needs, takes } = ACTIONS[action];
  const subject = action === "relabel_room" ? "room" : "door";
  const current: Inputs = { ...values, room, door };

  function choose(next: Action) {
    if ((next === "relabel_room") !== (subject === "room")) onSelect(undefined);
    setChosen(next);
    setValues({});
    editing.reset();
  }

  function apply(event: FormEvent) {
    event.preventDefault();
    editing.mutate({ action, ...Object.fromEntries([...needs, ...takes].map((name) => [name, current[name]])) });
  }

  function fieldsFor(all: InputField[]): InputField[] {
    return [...needs, ...takes].flatMap((name) => {
      const field = all.find((field) => field.name === name);
      const description = name === subject ? "Or choose it on the plan" : field?.description;
      return field ? [{ ...field, description, needed: needs.includes(name) }] : [];
    });
  }

  return (
    <>
      <div className="row" role="group" aria-label="Kind of change">
        {(Object.keys(ACTIONS) as Action[]).map((name) => (
          <Button key={name} variant="chip" aria-pressed={name === action} onClick={() => choose(name)}>
            {ACTIONS[name].label}
          </Button>
        ))}
      </div>
      <form className="stack" aria-label={label} onSubmit={apply}>
        <Loaded query={forms} label="Loading the form">
          {(all) => (
            <InputFields
              key={action}
              fields={fieldsFor(fieldsOf(all.find(({ kind }) => kind === "edit")?.input_schema ?? {}))}
              building={building}
              values={current}
              onChange={(next) => {
                setValues(next);
                if (next[subject] !== current[subject]) onSelect(next[subject] as string | undefined);
              }}
            />
          )}
        </Loaded>
        {building.may_change && !building.branch && (
          <label className="tick">
            <input type="checkbox" checked={asBuilt} onChange={({ target }) => setAsBuilt(target.checked)} />
            Change the plan as built, for all who see it
          </label>
        )}
        <Button type="submit" variant="primary" busy={editing.isPending}>
          {building.branch ? "Add to this what-if" : asBuilt ? "Change the plan" : "Try it in a private what-if"}
        </Button>
      </form>
      {editing.error && <Failure error={editing.error} />}
      <div role="status">
        {editing.data?.revision === building.revision && <Notice tone="accent">{editing.data.summary}</Notice>}
      </div>
      <Revisions building={building} busy={editing.isPending} onUndo={() => editing.mutate({ action: "undo" })} />
    </>
  );
}

function Revisions({ building, busy, onUndo }: { building: Stored; busy: boolean; onUndo: () => void }) {
  const { id, branch } = building;
  const { update } = useChecking(id);
  const history = useHistory(id).data;
  const [discarding, setDiscarding] = useState(false);

  const line: Schemas["Revision"][] = [];
  for (let number: number | null | undefined = building.revision; number; number = line.at(-1)?.parent) {
    const revision = history?.revisions.find((revision) => revision.number === number);
    if (!revision) break;
    line.push(revision);
  }
  const undoable = branch ? line[0]?.branch === branch : building.may_change && line.length > 1;

  async function discard(branch: string) {
    await discardWhatIf(id, branch);
    update({ branch: undefined });
  }

  return (
    <div className="stack stack-tight">
      <div className="row row-spread">
        <h2 className="eyebrow">Revisions</h2>
        <div className="row">
          {branch && (
            <Button variant="quiet" icon={Trash2} onClick={() => setDiscarding(true)}>
              Discard what-if
            </Button>
          )}
          <Button icon={Undo2} aria-disabled={!undoable || busy} onClick={undoable && !busy ? onUndo : undefined}>
            Undo
          </Button>
        </div>
      </div>
      <ol className="revisions" aria-label="Revisions">
        {line.map((revision) => (
          <li key={revision.number}>
            {revision.note || "The plan as it was read."}
            <span className="note">
              Revision {revision.number} · {revision.branch ? "what-if" : "as built"} ·{" "}
              {formatMoment(revision.created_at)}
            </span>
          </li>
        ))}
      </ol>
      {discarding && branch && (
        <Confirm
          title="Discard this what-if?"
          action="Discard it"
          onConfirm={() => discard(branch)}
          onClose={() => setDiscarding(false)}
        >
          Its changes are deleted. The plan as built stays as it is.
        </Confirm>
      )}
    </div>
  );
}
