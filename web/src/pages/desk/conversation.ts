import { api, messageOf, type Schemas } from "@/api/client";
import { followTurn } from "@/api/events";
import { resending } from "@/api/resending";
import { personalStore } from "@/shell/session";

export type Step = Schemas["Step"];
export type Citation = Schemas["Citation"];
export type Result = Schemas["InquiryResult"];
export type Check = { passed: boolean; faults: string[] };
export type Activity = { kind: "trace"; data: Step } | { kind: "guard"; data: Check };

export interface Exchange {
  id: number;
  inquiry: string;
  listingId?: string;
  activity: Activity[];
  result?: Result;
  error?: string;
}

interface Events {
  trace: Step;
  guard: Check;
  result: Result;
  error: { detail: string };
}

export const isPending = (exchange: Exchange) => !exchange.result && !exchange.error;

export const conversation = personalStore<Exchange[]>("desk.1", [], (stored) =>
  stored.map((exchange) =>
    isPending(exchange) ? { ...exchange, error: "The page was closed before the reply came." } : exchange,
  ),
);

let lastId = Date.now();

export async function inquire(inquiry: string, listingId?: string): Promise<void> {
  const id = ++lastId;
  const conversation_id = conversation.get().findLast((exchange) => exchange.result)?.result?.conversation_id;
  // After "New conversation" no exchange has this id, so a late reply goes nowhere.
  const update = (change: (exchange: Exchange) => Partial<Exchange>) =>
    conversation.set((all) =>
      all.map((exchange) => (exchange.id === id ? { ...exchange, ...change(exchange) } : exchange)),
    );

  conversation.set((all) => [...all, { id, inquiry, listingId, activity: [] }]);
  try {
    const { response } = await api.POST("/inquiries", {
      fetch: resending,
      body: { inquiry, conversation_id, listing_id: listingId },
      parseAs: "stream",
    });
    for await (const event of followTurn<Events>(response, ["result", "error"])) {
      if (event.kind === "result") update(() => ({ result: { ...event.data, trace: [] } }));
      else if (event.kind === "error") update(() => ({ error: event.data.detail }));
      else update(({ activity }) => ({ activity: [...activity, event] }));
    }
  } catch (error) {
    update(() => ({ error: messageOf(error) }));
  }
}

export function retry(failed: Exchange): void {
  conversation.set((all) => all.filter((exchange) => exchange.id !== failed.id));
  void inquire(failed.inquiry, failed.listingId);
}

export function startOver(): void {
  conversation.set(() => []);
}
