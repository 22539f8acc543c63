import { useEffect, useState } from "react";

import type { Schemas } from "@/api/client";

export type StaffReply = Schemas["StaffReply"];

const RECONNECT_MS = 3000;
const NONE: StaffReply[] = [];

/** What colleagues have written to a conversation, kept up to date. */
export function useStaffReplies(conversationId: string | undefined): StaffReply[] {
  const [heard, setHeard] = useState({ conversationId, replies: NONE });

  useEffect(() => {
    if (!conversationId) return;
    const address = `api/conversations/${encodeURIComponent(conversationId)}/replies/live`;
    const replies = new Map<number, StaffReply>();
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
      source = new EventSource(address);
      source.addEventListener("reply", ({ data }) => {
        const reply: StaffReply = JSON.parse(data);
        replies.set(reply.id, reply);
        setHeard({ conversationId, replies: [...replies.values()] });
      });
      source.addEventListener("error", () => {
        disconnect();
        timer = setTimeout(connect, RECONNECT_MS);
      });
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      disconnect();
    };
  }, [conversationId]);

  return heard.conversationId === conversationId ? heard.replies : NONE;
}
