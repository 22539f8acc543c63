import { useMutation } from "@tanstack/react-query";
import { Download, Search } from "lucide-react";
import { useState } from "react";

import { api, body, queries, type Schemas } from "@/api/client";
import { humanize } from "@/lib/format";
import { submitted } from "@/lib/forms";
import { Button, Card, Confirm, Failure, Field, Notice } from "@/ui";

import { useKeys } from "./People";

type Subject = Schemas["DataSubject"];
type Way = keyof Subject;

const WAYS: Record<Way, string> = {
  contact: "E-mail address or phone number",
  conversation_id: "Conversation id",
  key_id: "Broker or colleague",
};

const erase = (subject: Subject, dry_run: boolean) =>
  body(api.POST("/api/personal-data/erase", { params: { query: { dry_run } }, body: subject }));

async function download(subject: Subject): Promise<void> {
  const held = await body(api.POST("/api/personal-data/export", { body: subject }));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(held, null, 2)], { type: "application/json" }));
  link.download = "personal-data.json";
  link.click();
  URL.revokeObjectURL(link.href);
}

export function PersonalData() {
  const [way, setWay] = useState<Way>("contact");
  const [stage, setStage] = useState<"confirming" | "erased">();
  const people = useKeys().data?.filter(({ role }) => role !== "visitor" && role !== "guest");
  const search = useMutation({ mutationFn: (subject: Subject) => erase(subject, true) });
  const exporting = useMutation({ mutationFn: download });
  const subject = search.variables;
  const rows = [
    ...Object.entries(search.data?.records ?? {}).map(([table, count]) => [humanize(table), count] as const),
    ...Object.entries(search.data?.mentions ?? {}).map(
      ([table, count]) => [`Mentioned in ${humanize(table).toLowerCase()}`, count] as const,
    ),
  ];

  return (
    <div className="columns">
      <Card title="Find a person">
        <form
          className="stack"
          onSubmit={(event) => {
            setStage(undefined);
            search.mutate({ [way]: submitted(event)("value") });
          }}
        >
          <Field label="Find by">
            <select value={way} onChange={(event) => setWay(event.target.value as Way)}>
              {Object.entries(WAYS).map(([name, label]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
          <Field label={WAYS[way]}>
            {way === "key_id" ? (
              <select name="value" required>
                {people?.map(({ key_id, name }) => (
                  <option key={key_id} value={key_id}>
                    {name}
                  </option>
                ))}
              </select>
            ) : (
              <input name="value" required maxLength={300} autoComplete="off" />
            )}
          </Field>
          {search.error && <Failure error={search.error} />}
          <Button type="submit" variant="primary" icon={Search} busy={search.isPending}>
            Find their data
          </Button>
        </form>
      </Card>
      <div role="status">
        {stage === "erased" && <Notice tone="accent">Their data is erased.</Notice>}
        {subject && search.data && stage !== "erased" && (
          <Card title="What is held">
            {rows.length === 0 ? (
              <p>Nothing is held about them.</p>
            ) : (
              <>
                <dl className="facts">
                  {rows.map(([label, count]) => (
                    <div key={label}>
                      <dt>{label}</dt>
                      <dd>{count}</dd>
                    </div>
                  ))}
                </dl>
                {exporting.error && <Failure error={exporting.error} />}
                <div className="row">
                  <Button icon={Download} busy={exporting.isPending} onClick={() => exporting.mutate(subject)}>
                    Export
                  </Button>
                  <Button variant="danger" onClick={() => setStage("confirming")}>
                    Erase
                  </Button>
                </div>
              </>
            )}
          </Card>
        )}
      </div>
      {subject && stage === "confirming" && (
        <Confirm
          title="Erase their data"
          action="Erase for good"
          onClose={() => setStage((now) => (now === "erased" ? now : undefined))}
          onConfirm={async () => {
            await erase(subject, false);
            setStage("erased");
            await queries.invalidateQueries();
          }}
        >
          Their conversations and tickets are deleted, open ones too. This cannot be undone.
        </Confirm>
      )}
    </div>
  );
}
