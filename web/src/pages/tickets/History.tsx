import { useState } from "react";

import type { Schemas } from "@/api/client";
import { formatMoment, plural } from "@/lib/format";
import { Mark, Prose } from "@/ui";

import { ColleagueReply } from "../desk/ColleagueReply";
import type { Citation } from "../desk/conversation";
import { CitedText } from "../desk/Reply";
import { SourceDialog } from "../desk/SourceDialog";
import { DeliveryState } from "../outbox/DeliveryState";
import { STATUSES, type Detail, type Status } from "./queries";

/** The conversation, with what staff did at the point where they did it. */
export function History({ ticket }: { ticket: Detail }) {
  const { conversation, entries, earlier_exchanges } = ticket;
  const [opened, setOpened] = useState<Citation>();
  const shownBefore = ({ after_exchanges }: Schemas["Entry"]) =>
    Math.min(Math.max(after_exchanges - earlier_exchanges, 0), conversation.length);
  const entriesAfter = (count: number) =>
    entries
      .filter((entry) => shownBefore(entry) === count)
      .map((entry) => <Entry key={entry.id} entry={entry} ticket={ticket} />);
  return (
    <div className="stack" role="log" aria-label="History">
      {earlier_exchanges > 0 && <p className="note">{plural(earlier_exchanges, "earlier exchange")} not shown.</p>}
      {conversation.length === 0 && <p className="note">No conversation is stored for this ticket.</p>}
      {entriesAfter(0)}
      {conversation.map(({ inquiry, reply, citations = [] }, index) => (
        <div key={index} className="stack">
          <p className="chat-inquiry" dir="auto">
            <span className="visually-hidden">Inquirer: </span>
            {inquiry}
          </p>
          <div className="chat-answer">
            <span className="chat-avatar">
              <Mark />
            </span>
            <article className="chat-reply" aria-label="The assistant's reply">
              <CitedText text={reply} citations={citations} onOpen={setOpened} />
            </article>
          </div>
          {entriesAfter(index + 1)}
        </div>
      ))}
      {opened && <SourceDialog citation={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

function Entry({ entry, ticket }: { entry: Schemas["Entry"]; ticket: Detail }) {
  const { kind, author, text, created_at, delivery_id } = entry;
  const when = <time dateTime={created_at}>{formatMoment(created_at)}</time>;
  if (kind === "reply") {
    const delivery = ticket.deliveries.find(({ id }) => id === delivery_id);
    return <ColleagueReply reply={entry}>{delivery && <DeliveryState delivery={delivery} />}</ColleagueReply>;
  }
  if (kind === "note") {
    return (
      <article className="ticket-note stack stack-tight" aria-label={`Note by ${author}`}>
        <p className="note">
          Note by {author}, for staff only · {when}
        </p>
        <Prose text={text} />
      </article>
    );
  }
  const assigned = text ? `assigned it to ${text}` : "left it unassigned";
  return (
    <p className="ticket-change note">
      {author} {kind === "status" ? `set it to ${STATUSES[text as Status].label.toLowerCase()}` : assigned} · {when}
    </p>
  );
}
