import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";

import { api, body, fileBody, queries, type Schemas } from "@/api/client";
import { resending } from "@/api/resending";

export type Block = NonNullable<Schemas["TurnResult"]["blocks"]>[number];

/** What a broker can do in a chat. */
export type Act = { text: string } | { voice: File } | { plan: File } | { confirm: string };

const chatQuery = (chat_id: string) => ({
  queryKey: ["chats", chat_id],
  queryFn: () => body(api.GET("/api/chats/{chat_id}", { params: { path: { chat_id } } })),
});

export function useChats() {
  return useQuery({ queryKey: ["chat-list"], queryFn: () => body(api.GET("/api/chats")) });
}

export function useChat(id: string | undefined) {
  return useQuery({ ...chatQuery(id ?? ""), enabled: id !== undefined });
}

/** Acts in a chat, which is started first if there is none. It is pending until the answer is on screen. */
export function useAct(id: string | undefined) {
  const navigate = useLocation()[1];
  return useMutation({
    async mutationFn(act: Act) {
      const chat_id = id ?? (await body(api.POST("/api/chats", { fetch: resending }))).id;
      try {
        await send(chat_id, act);
      } finally {
        // Also after a refusal: a stale card means that the chat has moved on elsewhere.
        await queries.fetchQuery(chatQuery(chat_id));
        void queries.invalidateQueries({ queryKey: ["chat-list"] });
        if (!id && location.hash === "#/intake") navigate(`/intake/${chat_id}`, { replace: true });
      }
    },
  });
}

export async function deleteChat(chat_id: string) {
  await api.DELETE("/api/chats/{chat_id}", { params: { path: { chat_id } } });
  await queries.invalidateQueries({ queryKey: ["chat-list"] });
}

function send(chat_id: string, act: Act) {
  const params = { path: { chat_id } };
  if ("text" in act) return api.POST("/api/chats/{chat_id}/messages", { fetch: resending, params, body: act });
  if ("voice" in act)
    return api.POST("/api/chats/{chat_id}/voice", { fetch: resending, params, ...fileBody(act.voice) });
  if ("plan" in act) return api.POST("/api/chats/{chat_id}/plan", { params, ...fileBody(act.plan) });
  return api.POST("/api/chats/{chat_id}/confirm", { fetch: resending, params, body: { preview_hash: act.confirm } });
}
