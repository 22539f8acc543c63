import "./catalogue.css";

import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState, type ChangeEvent, type FormEvent } from "react";
import { useLocation } from "wouter";

import { humanize, plural } from "@/lib/format";
import { Button, Card, Failure, Field, Loaded, Page } from "@/ui";

import { listingHref, useListingId } from "../listing/status";
import { asText, asValue, keyedFields, labelOf, SECTIONS, valueIn, type FieldSpec, type Group } from "./fields";
import { editListing, useEntry, type Entry } from "./queries";

const GROUPS = {
  details: { title: "Further facts", note: "The desk may quote these. Empty one to remove it." },
  private: { title: "Private", note: "Seen by its broker and staff only." },
};

export function EditPage() {
  const id = useListingId();
  const query = useEntry(id);
  const source = query.data?.feed_id && query.data.listing.source;
  return (
    <Page
      title={`Edit ${id}`}
      summary={source ? `What you change stays as it is when the feed “${source}” is imported again.` : undefined}
      back={{ href: listingHref(id), label: "Listing" }}
    >
      <Loaded query={query} label="Loading the listing">
        {(entry) => <Form key={id} entry={entry} />}
      </Loaded>
    </Page>
  );
}

function Form({ entry: { listing, edits = [] } }: { entry: Entry }) {
  const [, navigate] = useLocation();
  // Only what was typed is sent, so a field that a feed or a colleague changes meanwhile is not set back.
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [added, setAdded] = useState<FieldSpec[]>([]);
  const saving = useMutation({ mutationFn: (changes: Record<string, unknown>) => editListing(listing.id, changes) });

  const keyed = (group: Group) => [
    ...keyedFields(listing, group),
    ...added.filter(({ name }) => name.startsWith(`${group}.`) && valueIn(listing, name) === undefined),
  ];
  const textOf = (name: string) => typed[name] ?? asText(valueIn(listing, name));
  const changed = [...Object.values(SECTIONS).flat(), ...keyed("details"), ...keyed("private")].filter(
    ({ name }) => textOf(name) !== asText(valueIn(listing, name)),
  );

  function save(event: FormEvent) {
    event.preventDefault();
    const changes = Object.fromEntries(changed.map((field) => [field.name, asValue(textOf(field.name), field)]));
    saving.mutate(changes, { onSuccess: () => navigate(listingHref(listing.id).slice(1)) });
  }

  const inputs = (fields: FieldSpec[]) =>
    fields.length > 0 && (
      <div className="catalogue-fields">
        {fields.map((field) => (
          <Input
            key={field.name}
            field={edits.some((edit) => edit.field === field.name) ? { ...field, hint: "edited" } : field}
            text={textOf(field.name)}
            onChange={(text) => setTyped({ ...typed, [field.name]: text })}
          />
        ))}
      </div>
    );

  return (
    <form className="stack" onSubmit={save}>
      {Object.entries(SECTIONS).map(([title, fields]) => (
        <Card key={title} title={title}>
          {inputs(fields)}
        </Card>
      ))}
      {(["details", "private"] as const).map((group) => (
        <Card key={group} {...GROUPS[group]}>
          {inputs(keyed(group))}
          <NewFact group={group} onAdd={(name) => setAdded([...added.filter((f) => f.name !== name), { name }])} />
        </Card>
      ))}
      <div className="save-bar stack stack-tight">
        {saving.error && <Failure error={saving.error} />}
        <div className="row">
          <Button type="submit" variant="primary" disabled={!changed.length} busy={saving.isPending}>
            {changed.length ? `Save ${plural(changed.length, "change")}` : "Save"}
          </Button>
          <a className="button button-quiet" href={listingHref(listing.id)}>
            Cancel
          </a>
        </div>
      </div>
    </form>
  );
}

function Input({ field, text, onChange }: { field: FieldSpec; text: string; onChange: (text: string) => void }) {
  const { name, kind, choices, required, hint } = field;
  const shared = {
    name,
    required,
    value: text,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  const isNumber = kind === "number" || kind === "integer";
  return (
    <Field label={labelOf(name)} hint={hint}>
      {choices ? (
        <select {...shared}>
          {!required && <option value="">Not recorded</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {humanize(choice)}
            </option>
          ))}
        </select>
      ) : kind === "lines" || kind === "prose" ? (
        <textarea {...shared} dir="auto" data-kind={kind} />
      ) : (
        <input {...shared} dir="auto" type={isNumber ? "number" : kind} step={kind === "number" ? "any" : undefined} />
      )}
    </Field>
  );
}

function NewFact({ group, onAdd }: { group: Group; onAdd: (name: string) => void }) {
  const [name, setName] = useState("");
  const key = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("_");

  function add() {
    if (key) onAdd(`${group}.${key}`);
    setName("");
  }

  return (
    <div className="new-fact">
      <Field label={group === "private" ? "Name of a new private fact" : "Name of a new fact"}>
        <input
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            add();
          }}
        />
      </Field>
      <Button icon={Plus} disabled={!key} onClick={add}>
        Add
      </Button>
    </div>
  );
}
