import { useInfiniteQuery, useQuery } from "@tanstack/react-query";

import { api, body, type Schemas } from "@/api/client";
import { formatNumber, humanize } from "@/lib/format";
import type { Tone } from "@/ui";

export type Run = Schemas["RunSummary"];
export type Step = Schemas["RunStep"];
export type Outcome = Run["outcome"];

export interface Filter {
  agent?: string;
  outcome?: Outcome | "failed";
  conversation?: string;
}

const AT_ONCE = 50;
const REFRESH_MS = 10_000;

export const AGENTS = ["inquiry", "intake", "market", "investigator"];

export const OUTCOMES: Record<Outcome, { label: string; tone: Tone; failed?: true }> = {
  answered: { label: "Answered", tone: "accent" },
  handed_off: { label: "Handed off", tone: "info" },
  asked: { label: "Asked the person", tone: "info" },
  ok: { label: "Done", tone: "neutral" },
  refused: { label: "Refused", tone: "warning", failed: true },
  guard: { label: "Held back by the guard", tone: "warning", failed: true },
  turn_limit: { label: "Out of calls", tone: "warning", failed: true },
  token_limit: { label: "Out of tokens", tone: "warning", failed: true },
  cancelled: { label: "Interrupted", tone: "warning", failed: true },
  timeout: { label: "Timed out", tone: "danger", failed: true },
  provider_error: { label: "Model failed", tone: "danger", failed: true },
  unavailable: { label: "Service unavailable", tone: "danger", failed: true },
  internal_error: { label: "Internal error", tone: "danger", failed: true },
};

const FAILURES = (Object.keys(OUTCOMES) as Outcome[]).filter((outcome) => OUTCOMES[outcome].failed);

export const runHref = (id: string) => `#/runs/${encodeURIComponent(id)}`;
export const conversationHref = (id: string) => `#/runs/of/${encodeURIComponent(id)}`;

export const titleOf = ({ agent, tool }: Run) => (tool ? `${humanize(agent)} tool ${tool}` : `${humanize(agent)} turn`);
export const tokensOf = (usage: Schemas["Usage"]) => usage.input_tokens + usage.output_tokens;
export const formatTokens = (usage: Schemas["Usage"]) => `${formatNumber(tokensOf(usage))} tokens`;

export function useRuns({ agent, outcome, conversation }: Filter) {
  const outcomes = outcome === "failed" ? FAILURES : outcome && [outcome];
  const query = { agent, outcome: outcomes, conversation_id: conversation, limit: AT_ONCE };
  return useInfiniteQuery({
    queryKey: ["runs", query],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) => body(api.GET("/api/runs", { params: { query: { ...query, before: pageParam } } })),
    getNextPageParam: (page) => (page.length === AT_ONCE ? page.at(-1)?.id : undefined),
    // Someone who has paged back is reading, and new runs would push their place away.
    refetchInterval: ({ state }) => (state.data?.pages.length === 1 ? REFRESH_MS : false),
  });
}

export function useRun(id: string) {
  return useQuery({
    queryKey: ["run", id],
    queryFn: () => body(api.GET("/api/runs/{run_id}", { params: { path: { run_id: id } } })),
  });
}
