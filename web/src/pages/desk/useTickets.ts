import { useEffect, useState } from "react";

import type { Schemas } from "@/api/client";

export type Ticket = Schemas["Ticket"];

export interface TicketFeed {
  /** The newest first, and undefined until the first snapshot. */
  tickets?: Ticket[];
  broken: boolean;
}

const RECONNECT_MS = 3000;

export function useTickets(enabled: boolean): TicketFeed {
  const [feed, setFeed] = useState<TicketFeed>({ broken: false });

  useEffect(() => {
    if (!enabled) return;
    let source: EventSource | undefined;
    let timer: number | undefined;

    function disconnect() {
      source?.close();
      clearTimeout(timer);
    }

    function connect() {
      disconnect();
      // A browser allows six connections to a server, so a hidden tab gives its own up.
      if (document.hidden) return;
      source = new EventSource("handoffs");
      source.addEventListener("snapshot", ({ data }) =>
        setFeed({ tickets: newestFirst(JSON.parse(data)), broken: false }),
      );
      source.addEventListener("ticket", ({ data }) => {
        const ticket: Ticket = JSON.parse(data);
        setFeed(({ tickets = [] }) => ({
          tickets: newestFirst([ticket, ...tickets.filter((other) => other.ticket_id !== ticket.ticket_id)]),
          broken: false,
        }));
      });
      // EventSource itself gives up for good after a proxy's 502.
      source.addEventListener("error", () => {
        disconnect();
        setFeed((before) => ({ ...before, broken: true }));
        timer = setTimeout(connect, RECONNECT_MS);
      });
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      disconnect();
    };
  }, [enabled]);

  return feed;
}

function newestFirst(tickets: Ticket[]): Ticket[] {
  return tickets.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
}
