import { queries, type Schemas } from "@/api/client";

export type Event = Schemas["Event"];

export const EVENTS: Record<Event, string> = {
  "ticket.created": "New ticket",
  "ticket.amended": "Inquirer added to a ticket",
  "ticket.updated": "Ticket's status or assignee changed",
  "ticket.replied": "Staff replied to a ticket",
  "listing.submitted": "Listing waits for moderation",
  "listing.published": "Listing published",
  "listings.imported": "New listings imported",
  "watch.changed": "Watched page changed",
};

const LABELS: Record<string, string> = { ...EVENTS, reply: "Reply to an inquirer", test: "Test" };

export const eventLabel = (event: string) => LABELS[event] ?? event;
export const refreshOutbox = () => queries.invalidateQueries({ queryKey: ["outbox"] });
