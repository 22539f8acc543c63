import { useQuery } from "@tanstack/react-query";

import { api, body, queries, type Schemas } from "@/api/client";

export type Watch = Schemas["Watch"];
export type History = Schemas["WatchHistory"];
export type Check = History["checks"][number];

const REFRESH_MS = 60_000;

export const INTERVALS = new Map([
  [60, "Every hour"],
  [360, "Every 6 hours"],
  [1440, "Every day"],
  [10080, "Every week"],
]);

export const describeInterval = (minutes: number) => INTERVALS.get(minutes) ?? `Every ${minutes} minutes`;

const naming = (watch_id: string) => ({ params: { path: { watch_id } } });

export function useWatches() {
  return useQuery({ queryKey: ["watches"], queryFn: () => body(api.GET("/api/watches")), refetchInterval: REFRESH_MS });
}

export function useHistory(id: string) {
  return useQuery({
    queryKey: ["watch", id],
    queryFn: () => body(api.GET("/api/watches/{watch_id}", naming(id))),
    refetchInterval: REFRESH_MS,
  });
}

export async function createWatch(watch: Schemas["NewWatch"]): Promise<History> {
  return keep(await body(api.POST("/api/watches", { body: watch })));
}

export async function checkWatch(id: string): Promise<History> {
  return keep(await body(api.POST("/api/watches/{watch_id}/check", naming(id))));
}

export async function deleteWatch(id: string): Promise<void> {
  await api.DELETE("/api/watches/{watch_id}", naming(id));
  await queries.invalidateQueries({ queryKey: ["watches"] });
}

async function keep(history: History): Promise<History> {
  // A read that is still under way would bring the older history back.
  await queries.cancelQueries({ queryKey: ["watch", history.id] });
  queries.setQueryData(["watch", history.id], history);
  await queries.invalidateQueries({ queryKey: ["watches"] });
  return history;
}
