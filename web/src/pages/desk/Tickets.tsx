import { useMutation } from "@tanstack/react-query";
import { AtSign, Check, Inbox } from "lucide-react";
import { useState } from "react";

import { api } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Badge, Button, Empty, Failure, Loading } from "@/ui";

import { ticketHref } from "../tickets/queries";
import { REASONS } from "./reasons";
import type { Ticket, TicketFeed } from "./useTickets";

export function Tickets({ feed: { tickets, broken } }: { feed: TicketFeed }) {
  const [showClosed, setShowClosed] = useState(false);
  const open = tickets?.filter(({ status }) => status === "open") ?? [];
  const closed = tickets?.filter(({ status }) => status === "closed") ?? [];
  return (
    <>
      <div className="desk-head">
        <h2>Tickets</h2>
        <span role="status">
          {broken ? (
            <Badge tone="warning">Reconnecting…</Badge>
          ) : (
            tickets && (
              <Badge tone="accent">
                <span className="live-dot" />
                Live · {open.length} open
              </Badge>
            )
          )}
        </span>
      </div>
      <div className="desk-scroll stack stack-tight">
        {!tickets && <Loading label="Loading tickets" />}
        {tickets && open.length === 0 && (
          <Empty icon={Inbox} title="No open tickets">
            Viewings, negotiations and whatever else needs a person arrive here at once.
          </Empty>
        )}
        {open.map((ticket) => (
          <TicketCard key={ticket.ticket_id} ticket={ticket} />
        ))}
        {closed.length > 0 && (
          <Button variant="quiet" aria-expanded={showClosed} onClick={() => setShowClosed(!showClosed)}>
            {showClosed ? "Hide" : "Show"} {closed.length} closed
          </Button>
        )}
        {showClosed && closed.map((ticket) => <TicketCard key={ticket.ticket_id} ticket={ticket} />)}
      </div>
    </>
  );
}

function TicketCard({ ticket }: { ticket: Ticket }) {
  const { ticket_id, status } = ticket;
  const { label, tone } = REASONS[ticket.reason];
  const closing = useMutation({
    mutationFn: () => api.POST("/api/tickets/{ticket_id}/close", { params: { path: { ticket_id } } }),
  });
  return (
    <article className="ticket stack stack-tight" aria-label={`Ticket ${ticket_id}`}>
      <div className="row row-spread">
        <Badge tone={status === "open" ? tone : "neutral"}>{label}</Badge>
        <time dateTime={ticket.created_at}>{formatMoment(ticket.created_at)}</time>
      </div>
      <p dir="auto">{ticket.summary}</p>
      {ticket.details.map((detail, index) => (
        <p key={index} className="ticket-detail" dir="auto">
          {detail}
        </p>
      ))}
      <p className={ticket.contact ? "ticket-contact" : "ticket-contact note"}>
        <AtSign />
        <span>{ticket.contact ?? "No contact given yet"}</span>
      </p>
      <div className="ticket-foot">
        <a href={ticketHref(ticket_id)}>{[ticket_id, ticket.listing_id].filter(Boolean).join(" · ")}</a>
        {status === "open" ? (
          <Button
            variant="quiet"
            icon={Check}
            aria-label={`Close ticket ${ticket_id}`}
            busy={closing.isPending || closing.isSuccess}
            onClick={() => closing.mutate()}
          >
            Close
          </Button>
        ) : (
          "Closed"
        )}
      </div>
      {closing.error && <Failure error={closing.error} />}
    </article>
  );
}
