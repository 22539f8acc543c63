import { api, body, messageOf } from "@/api/client";
import { resending } from "@/api/resending";
import { personalStore } from "@/shell/session";

export interface Analysis {
  /** Addresses as typed. */
  typed: string;
  /** The chosen demo portals and uploaded files. */
  picked: string[];
  limit: number;
  /** `pages` tells a follow-up from a question about other pages. */
  session?: { id: string; pages: string; turns: number; tools: string[] };
  asking?: { id: number; question: string; error?: string };
}

const EMPTY: Analysis = { typed: "", picked: [], limit: 50 };

export const analysis = personalStore("market.1", EMPTY, (stored) => ({ ...stored, asking: undefined }));

export function amend(change: Partial<Analysis>): void {
  analysis.set((before) => ({ ...before, ...change }));
}

export function togglePage(url: string): void {
  const { picked } = analysis.get();
  amend({ picked: picked.includes(url) ? picked.filter((other) => other !== url) : [...picked, url] });
}

export function startOver(): void {
  analysis.set(() => EMPTY);
}

let lastId = 0;

export async function ask(question: string): Promise<void> {
  const { typed, picked, limit, session } = analysis.get();
  const urls = [...typed.split(/,?\s+/).filter(Boolean), ...picked];
  const pages = JSON.stringify([urls, limit]);
  const continued = session?.pages === pages ? session : undefined;
  const id = ++lastId;
  const finish = (change: Partial<Analysis>) => analysis.get().asking?.id === id && amend(change);

  amend({ asking: { id, question } });
  try {
    const sessionId = continued?.id ?? (await body(api.GET("/session/new"))).session_id;
    const answer = await body(
      api.POST("/ask", {
        fetch: resending,
        params: { header: { "x-session-id": sessionId } },
        body: continued ? { question } : { question, urls, max_items: limit },
      }),
    );
    finish({
      asking: undefined,
      session: { id: sessionId, pages, turns: (continued?.turns ?? 0) + 1, tools: answer.tools_used },
    });
  } catch (error) {
    finish({ asking: { id, question, error: messageOf(error) } });
  }
}
