import "./tickets.css";

import { useMutation } from "@tanstack/react-query";
import { useParams } from "wouter";

import { api, type Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Card, Failure, Field, Loaded, Notice, Page } from "@/ui";

import { REASONS } from "../desk/reasons";
import { listingHref } from "../listing/status";
import { DeliveryState } from "../outbox/DeliveryState";
import { CostLink } from "../runs/CostLink";
import { History } from "./History";
import { refreshTickets, STATUSES, ticketHref, useColleagues, useTicket, type Detail, type Status } from "./queries";
import { Writing } from "./Writing";

export function TicketPage() {
  const { id = "" } = useParams();
  const query = useTicket(id);
  return (
    <Page
      title={query.data ? REASONS[query.data.reason].label : "Ticket"}
      summary={id}
      back={{ href: "#/tickets", label: "Tickets" }}
    >
      <Loaded query={query} label="Loading the ticket">
        {(ticket) => (
          <div key={ticket.ticket_id} className="ticket-page">
            <Card title="Request">
              <Request ticket={ticket} />
            </Card>
            <div className="stack">
              <Card title="Conversation" actions={<CostLink conversation={ticket.conversation_id} />}>
                <History ticket={ticket} />
              </Card>
              <Writing ticket={ticket} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Request({ ticket }: { ticket: Detail }) {
  const { listing_id, related } = ticket;
  const undelivered = ticket.deliveries.filter(({ destination_id, error }) => destination_id && error);
  return (
    <>
      {[ticket.summary, ...ticket.details].map((text, index) => (
        <p key={index} className={index ? "as-written ticket-addition" : "as-written"} dir="auto">
          {text}
        </p>
      ))}
      <Handling ticket={ticket} />
      <dl className="facts">
        <div>
          <dt>Contact</dt>
          <dd>{ticket.contact ?? "None given yet"}</dd>
        </div>
        {listing_id && (
          <div>
            <dt>Listing</dt>
            <dd>
              <a href={listingHref(listing_id)}>{listing_id}</a>
            </dd>
          </div>
        )}
        <div>
          <dt>Filed</dt>
          <dd>{formatMoment(ticket.created_at)}</dd>
        </div>
        {related.map(({ ticket_id, reason, status }) => (
          <div key={ticket_id}>
            <dt>Also asked</dt>
            <dd>
              <a href={ticketHref(ticket_id)}>{REASONS[reason].label}</a> ({STATUSES[status].label.toLowerCase()})
            </dd>
          </div>
        ))}
      </dl>
      {ticket.reason === "not_answerable_from_listing" && (
        <Notice>
          <a href="#/answers">Save the answer</a>, and the desk gives it to the next person who asks.
        </Notice>
      )}
      {undelivered.map((delivery) => (
        <DeliveryState key={delivery.id} delivery={delivery} />
      ))}
    </>
  );
}

function Handling({ ticket: { ticket_id, status, assignee, assignee_id } }: { ticket: Detail }) {
  const colleagues = useColleagues();
  const changing = useMutation({
    mutationFn: (body: Schemas["TicketChange"]) =>
      api.PATCH("/api/tickets/{ticket_id}", { params: { path: { ticket_id } }, body }),
    onSettled: refreshTickets,
  });
  const chosen = changing.isPending ? changing.variables : {};
  // The holder of a revoked key is no colleague any more, but still has the ticket.
  const isFormer = assignee_id && !colleagues.some(({ key_id }) => key_id === assignee_id);
  return (
    <>
      <div className="field-grid">
        <Field label="Status">
          <select
            value={chosen.status ?? status}
            onChange={({ target }) => changing.mutate({ status: target.value as Status })}
          >
            {Object.entries(STATUSES).map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Assignee">
          <select
            value={chosen.assignee ?? assignee_id ?? "nobody"}
            onChange={({ target }) => changing.mutate({ assignee: target.value })}
          >
            <option value="nobody">Nobody</option>
            {isFormer && <option value={assignee_id}>{assignee}</option>}
            {colleagues.map(({ key_id, name }) => (
              <option key={key_id} value={key_id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      {changing.error && <Failure error={changing.error} />}
    </>
  );
}
