import "./tickets.css";

import { Inbox } from "lucide-react";

import { formatMoment } from "@/lib/format";
import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";
import { Badge, Button, Empty, Field, Loaded, Page, Tabs } from "@/ui";

import { REASONS } from "../desk/reasons";
import { STATUSES, ticketHref, useColleagues, useTicketList, type Filter, type Status, type Ticket } from "./queries";

const PAGE_SIZE = 50;
const MOST_SHOWN = 1000;
const TABS: { id: Status | "all"; label: string }[] = [
  { id: "open", label: "Open" },
  { id: "waiting", label: "Waiting" },
  { id: "closed", label: "Closed" },
  { id: "all", label: "All" },
];

// Kept, so that coming back from a ticket finds the same list.
const filtering = personalStore<Filter>("tickets", { status: "open", limit: PAGE_SIZE });
const narrow = (changes: Partial<Filter>) => filtering.set((filter) => ({ ...filter, limit: PAGE_SIZE, ...changes }));

export function TicketsPage() {
  const filter = useStore(filtering);
  const query = useTicketList(filter);
  const isNarrowed = !!(filter.q || filter.reason || filter.assignee);
  return (
    <Page title="Tickets" summary="What the desk has handed to a person. New ones appear by themselves.">
      <Filters filter={filter} />
      <Tabs
        label="Status"
        tabs={TABS}
        current={filter.status ?? "all"}
        onChange={(id) => narrow({ status: id === "all" ? undefined : id })}
      >
        <Loaded query={query} label="Loading tickets">
          {(tickets) =>
            tickets.length === 0 ? (
              <Empty icon={Inbox} title={isNarrowed ? "No ticket matches" : "No tickets here"}>
                {isNarrowed ? "Try another status, or fewer filters." : "Whatever needs a person arrives under Open."}
              </Empty>
            ) : (
              <>
                <ul className="card entry-list" aria-label="Tickets">
                  {tickets.map((ticket) => (
                    <Row key={ticket.ticket_id} ticket={ticket} showsStatus={!filter.status} />
                  ))}
                </ul>
                {tickets.length === filter.limit && filter.limit < MOST_SHOWN && (
                  <Button onClick={() => narrow({ limit: Math.min(2 * filter.limit, MOST_SHOWN) })}>Show more</Button>
                )}
              </>
            )
          }
        </Loaded>
      </Tabs>
    </Page>
  );
}

function Filters({ filter }: { filter: Filter }) {
  const colleagues = useColleagues();
  return (
    <search className="ticket-filters">
      <Field label="Search" hint="words, listing or contact">
        <input
          type="search"
          maxLength={200}
          value={filter.q ?? ""}
          onChange={({ target }) => narrow({ q: target.value })}
        />
      </Field>
      <Field label="Reason">
        <select
          value={filter.reason ?? ""}
          onChange={({ target }) => narrow({ reason: (target.value || undefined) as Filter["reason"] })}
        >
          <option value="">Any</option>
          {Object.entries(REASONS).map(([reason, { label }]) => (
            <option key={reason} value={reason}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Assignee">
        <select
          value={filter.assignee ?? ""}
          onChange={({ target }) => narrow({ assignee: target.value || undefined })}
        >
          <option value="">Anyone</option>
          <option value="me">Me</option>
          <option value="nobody">Nobody</option>
          {colleagues.map(({ key_id, name }) => (
            <option key={key_id} value={key_id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
    </search>
  );
}

function Row({ ticket, showsStatus }: { ticket: Ticket; showsStatus: boolean }) {
  const reason = REASONS[ticket.reason];
  const status = STATUSES[ticket.status];
  return (
    <li className="ticket-row">
      <div className="row row-spread">
        <span className="row">
          <Badge tone={reason.tone}>{reason.label}</Badge>
          {showsStatus && <Badge tone={status.tone}>{status.label}</Badge>}
        </span>
        <time className="note" dateTime={ticket.updated_at}>
          {formatMoment(ticket.updated_at)}
        </time>
      </div>
      <a href={ticketHref(ticket.ticket_id)} dir="auto">
        {ticket.summary}
      </a>
      <p className="note">
        {[ticket.ticket_id, ticket.listing_id, ticket.contact, ticket.assignee ?? "Unassigned"]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </li>
  );
}
