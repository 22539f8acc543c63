import { useQuery } from "@tanstack/react-query";

import { api, body, fileBody, queries, reporting, type Schemas } from "@/api/client";

import { refreshListings } from "../catalogue/queries";

export type Upload = Schemas["FeedUpload"];
export type Options = Schemas["ImportOptions"];
export type Source = Schemas["Source"];

const POLL_MS = 400;
const FEEDS_POLL_MS = 15_000;

export const isWorking = (upload?: Upload) => upload?.state === "reading" || upload?.state === "importing";

export function useUpload(upload_id: string) {
  return useQuery({
    queryKey: ["upload", upload_id],
    queryFn: () => body(api.GET("/api/imports/{upload_id}", { params: { path: { upload_id } } })),
    refetchInterval: ({ state }) => (isWorking(state.data) ? POLL_MS : false),
    refetchOnWindowFocus: false,
  });
}

export async function sendFile(file: File, onProgress: (share: number) => void, signal: AbortSignal): Promise<Upload> {
  const form = fileBody(file);
  return body(api.POST("/api/imports", { ...form, fetch: reporting(form.bodySerializer(), onProgress), signal }));
}

export async function startUpload(upload_id: string, work: "preview" | "commit", options: Options): Promise<void> {
  const request = { params: { path: { upload_id } }, body: options };
  const started = await body(api.POST(`/api/imports/{upload_id}/${work}`, request));
  await queries.cancelQueries({ queryKey: ["upload", upload_id] });
  queries.setQueryData(["upload", upload_id], started);
}

export function useSources() {
  return useQuery({
    queryKey: ["listings", "feeds", "all"],
    queryFn: () => body(api.GET("/api/feeds")),
    refetchInterval: FEEDS_POLL_MS,
  });
}

const naming = (name: string) => ({ path: { name } });

export async function scheduleFeed(name: string, schedule: Schemas["Schedule"]): Promise<Source> {
  const source = await body(api.PUT("/api/feeds/{name}", { params: naming(name), body: schedule }));
  await refreshListings();
  return source;
}

export async function pullFeed(name: string): Promise<void> {
  await api.POST("/api/feeds/{name}/pull", { params: naming(name) });
  await refreshListings();
}

export async function stopFeed(name: string): Promise<void> {
  await api.DELETE("/api/feeds/{name}", { params: naming(name) });
  await refreshListings();
}
