import { api, ApiError } from "@/api/client";
import { PASSING, readEvents, type StreamEvent } from "@/api/events";

import type { Operation } from "./workspace";

interface Events {
  workspace: { workspace_id: string };
  op: Operation;
  done: unknown;
  error: { detail: string; retry_after?: number };
}

export type WorkspaceEvent = StreamEvent<Events> | { kind: "connection"; lost: boolean };

const WAITS_S = [0.5, 1, 2, 4, 8, 15, 30];
// A server takes up an interrupted turn within seconds, so the page waits that long before it shows the error.
const WAITS_FOR_A_TAKEOVER = 4;

/**
 * A workspace's events until no turn is running: from a turn's response, or else from the very first.
 * The turn runs on if the connection drops, and the stream is picked up after the last event that came.
 */
export async function* follow(id: string | undefined, first?: Response): AsyncGenerator<WorkspaceEvent> {
  let last: number | undefined;
  let failures = 0;
  for (let given = first; ; given = undefined) {
    const before = last;
    try {
      const response = given ?? (await resume(id ?? "", last));
      yield { kind: "connection", lost: false };
      let ended = false;
      let isInterrupted = false;
      for await (const event of readEvents<Events>(response)) {
        if (event.kind === "workspace") id = event.data.workspace_id;
        if (event.id) last = Number(event.id);
        isInterrupted = event.kind === "error" && !!event.data.retry_after && failures < WAITS_FOR_A_TAKEOVER;
        if (isInterrupted) continue;
        ended = event.kind === "done" || event.kind === "error";
        yield event;
      }
      // A proxy may close a stream in good order, so only an ending or a stream with nothing new is the end.
      if (ended || (!given && !isInterrupted && last === before)) return;
    } catch (error) {
      if (error instanceof ApiError && !PASSING.includes(error.status)) throw error;
    }
    if (last !== before) failures = 0;
    const wait = WAITS_S[failures++];
    if (!id || wait === undefined) throw new ApiError("The connection was lost. What was found so far is saved.", 0);
    yield { kind: "connection", lost: true };
    await new Promise((resolve) => setTimeout(resolve, wait * 1000));
  }
}

async function resume(workspace_id: string, last?: number): Promise<Response> {
  const params = { path: { workspace_id }, header: { "last-event-id": last } };
  return (await api.GET("/api/workspaces/{workspace_id}/events", { params, parseAs: "stream" })).response;
}
