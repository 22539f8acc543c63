import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { api, body, queries, type Schemas } from "@/api/client";
import type { Tone } from "@/ui";

export type Ticket = Schemas["Ticket"];
export type Detail = Schemas["TicketDetail"];
export type Status = Ticket["status"];

export interface Filter {
  status?: Status;
  reason?: Schemas["Reason"];
  assignee?: string;
  q?: string;
  limit: number;
}

export const STATUSES: Record<Status, { label: string; tone: Tone }> = {
  open: { label: "Open", tone: "warning" },
  waiting: { label: "Waiting", tone: "info" },
  closed: { label: "Closed", tone: "neutral" },
};

export const REFRESH_MS = 3000;

export const ticketHref = (id: string) => `#/tickets/${encodeURIComponent(id)}`;
export const refreshTickets = () => queries.invalidateQueries({ queryKey: ["tickets"] });

export function useTicketList(query: Filter) {
  return useQuery({
    queryKey: ["tickets", "list", query],
    queryFn: () => body(api.GET("/api/tickets", { params: { query } })),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}

export function useTicket(ticket_id: string) {
  return useQuery({
    queryKey: ["tickets", "one", ticket_id],
    queryFn: () => body(api.GET("/api/tickets/{ticket_id}", { params: { path: { ticket_id } } })),
    refetchInterval: ({ state }) => (state.data ? REFRESH_MS : false),
  });
}

export function useColleagues() {
  return useQuery({ queryKey: ["colleagues"], queryFn: () => body(api.GET("/api/colleagues")) }).data ?? [];
}
