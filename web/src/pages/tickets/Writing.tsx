import { useMutation } from "@tanstack/react-query";
import { Send, StickyNote } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { resending } from "@/api/resending";
import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";
import { Button, Failure, Field, Notice, Tabs } from "@/ui";

import { refreshTickets, type Detail, type Status } from "./queries";

const MAX_LENGTH = 4000;
const TABS = [
  { id: "reply", label: "Reply" },
  { id: "note", label: "Note" },
];

// A note and a reply have separate drafts, so that a note is never sent by a slip of the tab.
const drafts = personalStore<Record<string, string | undefined>>("ticket-drafts", {});

function useDraft(key: string): [string, (text?: string) => void] {
  return [useStore(drafts)[key] ?? "", (text) => drafts.set((all) => ({ ...all, [key]: text }))];
}

export function Writing({ ticket }: { ticket: Detail }) {
  const [tab, setTab] = useState("reply");
  return (
    <section className="card ticket-writing" aria-label="Write">
      <Tabs label="Write" tabs={TABS} current={tab} onChange={setTab}>
        {tab === "reply" ? <ReplyForm ticket={ticket} /> : <NoteForm ticket={ticket} />}
      </Tabs>
    </section>
  );
}

function ReplyForm({ ticket: { ticket_id, conversation_id, email } }: { ticket: Detail }) {
  const [text, setText] = useDraft(`${ticket_id}.reply`);
  const [by_email, setByEmail] = useState(true);
  const sending = useMutation({
    mutationFn: (status: Status) =>
      api.POST("/api/tickets/{ticket_id}/replies", {
        fetch: resending,
        params: { path: { ticket_id } },
        body: { text, by_email, status },
      }),
    onSuccess: () => setText(),
    onSettled: refreshTickets,
  });
  if (!conversation_id && !email) {
    return <Notice>This ticket has no conversation, and no e-mail can go out. Use its contact, and add a note.</Notice>;
  }
  const action = { disabled: !text.trim(), busy: sending.isPending };
  return (
    <>
      <Field label="Your reply" hint={conversation_id ? "Shown in their conversation, under your name" : undefined}>
        <textarea
          rows={4}
          maxLength={MAX_LENGTH}
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {email ? (
        <label className="tick">
          <input type="checkbox" checked={by_email} onChange={({ target }) => setByEmail(target.checked)} />
          E-mail it to {email}
        </label>
      ) : (
        <p className="note">No e-mail goes out, so they see it only while they keep the conversation.</p>
      )}
      {sending.error && <Failure error={sending.error} />}
      <div className="row">
        <Button variant="primary" icon={Send} {...action} onClick={() => sending.mutate("waiting")}>
          Send reply
        </Button>
        <Button {...action} onClick={() => sending.mutate("closed")}>
          Send and close
        </Button>
      </div>
    </>
  );
}

function NoteForm({ ticket: { ticket_id } }: { ticket: Detail }) {
  const [text, setText] = useDraft(`${ticket_id}.note`);
  const saving = useMutation({
    mutationFn: () =>
      api.POST("/api/tickets/{ticket_id}/notes", { fetch: resending, params: { path: { ticket_id } }, body: { text } }),
    onSuccess: () => setText(),
    onSettled: refreshTickets,
  });
  return (
    <>
      <Field label="Your note" hint="Only staff see it">
        <textarea
          rows={4}
          maxLength={MAX_LENGTH}
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {saving.error && <Failure error={saving.error} />}
      <div className="row">
        <Button icon={StickyNote} disabled={!text.trim()} busy={saving.isPending} onClick={() => saving.mutate()}>
          Add note
        </Button>
      </div>
    </>
  );
}
