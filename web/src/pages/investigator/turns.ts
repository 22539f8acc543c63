/** Turns outlive the page that began them, and write into the query that it reads. */

import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";

import { api, body, messageOf, queries } from "@/api/client";
import { resending } from "@/api/resending";
import { createStore, useStore } from "@/lib/store";

import { keep, refreshSaved } from "./saved";
import { follow } from "./stream";
import { apply, blank, type TurnRequest, type Workspace } from "./workspace";

export interface Turn {
  busy?: boolean;
  reconnecting?: boolean;
  /** What was sent, until the server has taken it. */
  unsent?: TurnRequest;
  error?: string;
  /** The page gave up on the stream. The turn itself may be running still. */
  cutOff?: boolean;
}

const turns = createStore<Record<string, Turn | undefined>>({});
const note = (id: string, turn: Turn) => turns.set((all) => ({ ...all, [id]: turn }));
const keyOf = (id: string) => ["workspace", id];

export function useWorkspace(workspace_id: string) {
  const turn = useStore(turns)[workspace_id] ?? {};
  const query = useQuery({
    queryKey: keyOf(workspace_id),
    queryFn: () =>
      body(api.GET("/api/workspaces/{workspace_id}", { params: { path: { workspace_id } } })) as Promise<Workspace>,
    // An answer that was fetched during a turn would overwrite newer events.
    enabled: !turn.busy,
    refetchOnWindowFocus: false,
  });

  const running = query.data?.status === "running";
  useEffect(() => {
    if (running) void rejoin(workspace_id);
  }, [workspace_id, running]);

  return { query, turn };
}

/** Begins a workspace, and gives its id as soon as it has one. */
export async function begin(request: TurnRequest): Promise<string> {
  const events = follow(undefined, await post(request));
  for (let next = await events.next(); !next.done; next = await events.next()) {
    if (next.value.kind !== "workspace") continue;
    const id = next.value.data.workspace_id;
    keep(id);
    queries.setQueryData(keyOf(id), blank(id));
    void watch(id, events);
    return id;
  }
  throw new Error("The investigation did not begin.");
}

/** `onTaken` is called once the server has accepted the request. */
export async function takeTurn(workspace_id: string, request: TurnRequest, onTaken: () => void): Promise<void> {
  if (turns.get()[workspace_id]?.busy) return;
  note(workspace_id, { busy: true, unsent: request });
  try {
    const response = await post({ ...request, workspace_id });
    onTaken();
    await watch(workspace_id, follow(workspace_id, response));
  } catch (error) {
    note(workspace_id, { unsent: request, error: messageOf(error) });
  }
}

/** Follows a turn that began before a reload, or in another tab. */
export async function rejoin(id: string): Promise<void> {
  if (!turns.get()[id]?.busy) await watch(id, follow(id));
}

async function post(request: TurnRequest): Promise<Response> {
  return (await api.POST("/api/agent/turn", { fetch: resending, body: request, parseAs: "stream" })).response;
}

async function watch(id: string, events: ReturnType<typeof follow>): Promise<void> {
  let error: string | undefined;
  note(id, { busy: true });
  if (queries.getQueryData(keyOf(id))) await queries.cancelQueries({ queryKey: keyOf(id) });
  try {
    for await (const event of events) {
      if (event.kind === "connection") note(id, { busy: true, reconnecting: event.lost });
      else error = event.kind === "error" ? event.data.detail : undefined;
      if (event.kind === "op")
        queries.setQueryData<Workspace>(keyOf(id), (before) => before && apply(before, event.data));
    }
    note(id, { error });
  } catch (failure) {
    note(id, { error: messageOf(failure), cutOff: true });
  }
  await refreshSaved();
}
