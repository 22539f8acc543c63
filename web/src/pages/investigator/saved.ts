import { useQuery } from "@tanstack/react-query";

import { api, body, credentials, queries, type Schemas } from "@/api/client";
import { recall, remember } from "@/lib/storage";
import { useMay } from "@/shell/session";

export type Saved = Schemas["WorkspaceSummary"];

const MOST_KEPT = 100;

// Strangers share a guest key, so the server lists only the workspaces whose ids this browser holds.
const keptIds = () => recall<string[]>("localStorage", "workspaces") ?? [];
export const keep = (id: string) => remember("localStorage", "workspaces", [id, ...keptIds()].slice(0, MOST_KEPT));
credentials.addEventListener("left", () => remember("localStorage", "workspaces", []));

const list = (id?: string[]) => body(api.GET("/api/workspaces", { params: { query: { id } } }));

export const refreshSaved = () => queries.invalidateQueries({ queryKey: ["saved-workspaces"] });

export function useSaved() {
  const hasOwnKey = useMay()("broker");
  return useQuery({ queryKey: ["saved-workspaces"], queryFn: () => list(hasOwnKey ? undefined : keptIds()) });
}

/** Staff may read anyone's workspace, but only its owner continues it. */
export function useIsOwn(id: string): boolean {
  const enabled = useMay()("staff");
  return useQuery({ queryKey: ["workspace-owner", id], queryFn: () => list([id]), enabled }).data?.[0]?.own ?? true;
}

export async function deleteWorkspace(workspace_id: string): Promise<void> {
  await api.DELETE("/api/workspaces/{workspace_id}", { params: { path: { workspace_id } } });
  queries.removeQueries({ queryKey: ["workspace", workspace_id] });
  await refreshSaved();
}
