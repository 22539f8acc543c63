import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";

import { api, ApiError, body, queries, type Schemas } from "@/api/client";
import { followTurn } from "@/api/events";
import { randomHex, resending } from "@/api/resending";
import { useStore } from "@/lib/store";

import { askHost, isOpen } from "./host";
import type { Kept } from "./protocol";

const POLL_MS = { open: 4000, closed: 30_000 };

interface Events {
  result: Schemas["InquiryResult"];
  error: { detail: string };
}

const conversationQuery = (conversation_id: string) => ({
  queryKey: ["conversation", conversation_id],
  async queryFn() {
    const params = { path: { conversation_id } };
    const [exchanges, replies] = await Promise.all([
      body(api.GET("/api/conversations/{conversation_id}", { params })),
      body(api.GET("/api/conversations/{conversation_id}/replies", { params })),
    ]);
    return { exchanges, replies };
  },
});

/** The page's listing, if it names one that is published. */
export const listingQuery = {
  queryKey: ["listing"],
  async queryFn() {
    const listing_id = await askHost("listing");
    if (!listing_id) return null;
    return body(api.GET("/api/listings/{listing_id}", { params: { path: { listing_id } } })).catch((error) => {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    });
  },
};

/** The server holds the conversation and the page only its id, so another page or tab shows the same. */
export function useConversation(initial: Kept | null) {
  const [kept, setKept] = useState(initial);
  const open = useStore(isOpen);

  function keep(next: Kept | null) {
    setKept(next);
    void askHost("keep", next);
  }

  const sending = useMutation({
    async mutationFn(inquiry: string) {
      // Kept before sending, so that a reply is not lost to a click on a link.
      const current = kept ?? { place: `conv_${randomHex()}` };
      keep(current);
      const listing = await queries.fetchQuery(listingQuery);
      const { response } = await api.POST("/inquiries", {
        fetch: resending,
        body: { inquiry, conversation_id: current.place, listing_id: listing?.id },
        parseAs: "stream",
      });
      for await (const event of followTurn<Events>(response, ["result", "error"])) {
        if (event.kind === "error") throw new Error(event.data.detail);
        if (event.data.handoffs.length > 0) keep({ ...current, waiting: true });
      }
      await queries.cancelQueries(conversationQuery(current.place));
      await queries.prefetchQuery(conversationQuery(current.place));
    },
  });

  const stored = useQuery({
    ...conversationQuery(kept?.place ?? ""),
    enabled: kept !== null && !sending.isPending,
    refetchInterval: open ? POLL_MS.open : POLL_MS.closed,
  });
  const { exchanges = [], replies = [] } = stored.data ?? {};

  const [seen, setSeen] = useState(initial?.repliesSeen ?? 0);
  if (open && replies.length > seen) setSeen(replies.length);
  useEffect(() => void askHost("unread", Math.max(0, replies.length - seen)), [replies.length, seen]);
  useEffect(() => {
    if (kept && seen > (kept.repliesSeen ?? 0)) void askHost("keep", { ...kept, repliesSeen: seen });
  }, [kept, seen]);

  function startOver() {
    keep(null);
    setSeen(0);
    sending.reset();
  }

  return { exchanges, replies, sending, startOver, isLoading: stored.isLoading };
}
