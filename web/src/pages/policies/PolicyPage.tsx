import "./policies.css";

import { useMutation } from "@tanstack/react-query";
import { Trash2, Undo2 } from "lucide-react";
import { useState, type FormEvent } from "react";
import { useLocation, useParams } from "wouter";

import type { Schemas } from "@/api/client";
import { Button, Card, Confirm, Failure, Field, Loaded, Page, Prose } from "@/ui";

import { deletePolicy, giveBackPolicy, savePolicy, usePolicies, type Policy } from "./queries";

const BACK = { href: "#/policies", label: "Policies" };

export function NewPolicyPage() {
  return (
    <Page title="New policy page" back={BACK}>
      <Editor />
    </Page>
  );
}

export function PolicyPage() {
  const { slug } = useParams();
  const query = usePolicies();
  const page = query.data?.find((found) => found.slug === slug);
  return (
    <Page title={page?.title ?? "Policy"} back={BACK}>
      <Loaded query={query} label="Loading the page">
        {() => (page ? <Editor key={page.slug} page={page} /> : <Failure error="There is no such policy page." />)}
      </Loaded>
    </Page>
  );
}

function Editor({ page }: { page?: Policy }) {
  const [, navigate] = useLocation();
  // With the version that typing began on, so that the server notices a colleague's change.
  const [draft, setDraft] = useState<{ text: Schemas["PolicyText"]; from?: Policy }>();
  const [asking, setAsking] = useState<"delete" | "give back">();
  const text = draft?.text ?? { title: page?.title ?? "", markdown: page?.markdown ?? "" };
  const type = (changes: Partial<typeof text>) =>
    setDraft({ from: draft?.from ?? page, text: { ...text, ...changes } });
  const saving = useMutation({
    mutationFn: () => savePolicy(text, draft?.from ?? page),
    onSuccess({ slug }) {
      setDraft(undefined);
      if (!page) navigate(`/policies/${encodeURIComponent(slug)}`, { replace: true });
    },
  });

  function startOver() {
    setDraft(undefined);
    saving.reset();
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (draft && !saving.isPending) saving.mutate();
  }

  return (
    <div className="columns">
      <Card title="Text">
        <form className="stack policy-form" onSubmit={save}>
          <Field label="Title">
            <input
              required
              dir="auto"
              maxLength={200}
              readOnly={saving.isPending}
              value={text.title}
              onChange={({ target }) => type({ title: target.value })}
            />
          </Field>
          <Field label="Page" hint="begin each section with ## and its heading">
            <textarea
              required
              dir="auto"
              readOnly={saving.isPending}
              value={text.markdown}
              onChange={({ target }) => type({ markdown: target.value })}
            />
          </Field>
          {saving.error && <Failure error={saving.error} />}
          <div className="row">
            <Button type="submit" variant="primary" busy={saving.isPending}>
              Save
            </Button>
            {page?.is_edited && (
              <Button icon={Undo2} onClick={() => setAsking("give back")}>
                Use its file
              </Button>
            )}
            {page && (
              <Button variant="quiet" icon={Trash2} onClick={() => setAsking("delete")}>
                Delete
              </Button>
            )}
            <span className="note" role="status">
              {draft ? "Not saved yet" : saving.isSuccess && "Saved"}
            </span>
          </div>
        </form>
      </Card>
      {page && <Sections page={page} />}
      {page && asking === "delete" && (
        <Confirm
          title={`Delete ${page.title}?`}
          action="Delete the page"
          onConfirm={() => deletePolicy(page.slug).then(() => navigate("/policies"))}
          onClose={() => setAsking(undefined)}
        >
          The desk will no longer answer from it.
        </Confirm>
      )}
      {page && asking === "give back" && (
        <Confirm
          title="Use the file’s text?"
          action="Discard the edits"
          onConfirm={() => giveBackPolicy(page.slug).then(startOver)}
          onClose={() => setAsking(undefined)}
        >
          The page becomes what its file said at the last import, and follows the file again.
        </Confirm>
      )}
    </div>
  );
}

function Sections({ page }: { page: Policy }) {
  return (
    <Card title="As the desk reads it" note="Each saved section is quoted and cited by itself.">
      {page.sections.map(({ chunk_id, heading, text }) => (
        <div key={chunk_id} className="policy-section">
          <h3 dir="auto">{heading || page.title}</h3>
          <Prose text={text} />
          <p className="note">{chunk_id}</p>
        </div>
      ))}
    </Card>
  );
}
