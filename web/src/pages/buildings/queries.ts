import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { api, ApiError, body, fileBody, queries, reporting, type Schemas } from "@/api/client";
import { readEvents } from "@/api/events";
import type { CheckResult } from "@/plan";

import type { Inputs } from "./inputs";

// The client widens a pair of coordinates to a list, so answers that hold geometry are given their type back.
export type Summary = Schemas["BuildingSummary"];
export type Stored = Schemas["StoredBuilding"];
export type CheckForm = Schemas["CheckForm"];

/** A check with its inputs. Each run has its own `serial`, so asking again runs it again. */
export interface Asked {
  name: string;
  inputs: Inputs;
  serial: number;
}

// It calls a paid model, so only a person's own click runs it: no edit, reload or comparison does.
export const PAID_CHECK = "panorama_read";

const naming = (building_id: string) => ({ path: { building_id } });
const refresh = (...keys: string[][]) => Promise.all(keys.map((queryKey) => queries.invalidateQueries({ queryKey })));
const refreshBuilding = (id: string) => refresh(["buildings"], ["building", id]);

export const useBuildings = () => useQuery({ queryKey: ["buildings"], queryFn: () => body(api.GET("/api/buildings")) });

export function useBuilding(id: string, branch?: string, enabled = true) {
  return useQuery({
    queryKey: ["building", id, "plan", branch],
    queryFn: () =>
      body(
        api.GET("/api/buildings/{building_id}", { params: { ...naming(id), query: { branch } } }),
      ) as Promise<Stored>,
    placeholderData: keepPreviousData,
    staleTime: 60_000,
    enabled,
  });
}

export function useHistory(id: string) {
  return useQuery({
    queryKey: ["building", id, "history"],
    queryFn: () => body(api.GET("/api/buildings/{building_id}/revisions", { params: naming(id) })),
  });
}

export function useCheckForms() {
  return useQuery({ queryKey: ["checks"], queryFn: () => body(api.GET("/api/checks")), staleTime: Infinity });
}

/** A check's result on one revision. It follows an edit by running again. */
export function useResult(building: Stored | undefined, asked: Asked | undefined) {
  const { id = "", branch, revision, record } = building ?? {};
  const { name = "", inputs = {} } = asked ?? {};
  const params = { path: { building_id: id, name } };
  const request = { inputs, branch, revision, language: "en" } as const;
  return useQuery({
    queryKey: name === PAID_CHECK ? ["result", id, asked] : ["result", id, branch, revision, record, asked],
    queryFn: () =>
      body(api.POST("/api/buildings/{building_id}/checks/{name}", { params, body: request })) as Promise<CheckResult>,
    enabled: !!building && !!asked,
    staleTime: Infinity,
    ...(name === PAID_CHECK && { gcTime: Infinity }),
    retryOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}

export interface Upload {
  file: File;
  fields: { name: string; city: string; listing_id: string; shared: boolean };
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

export async function uploadPlan({ file, fields, onProgress, signal }: Upload): Promise<string[]> {
  const form = fileBody(file, fields);
  const fetch = reporting(form.bodySerializer(), onProgress);
  return added(await body(api.POST("/api/buildings/upload", { ...form, fetch, signal })));
}

export async function createBuilding(plan: Record<string, unknown>): Promise<string[]> {
  return added(await body(api.POST("/api/buildings", { body: plan })));
}

async function added({ building_ids }: Schemas["Added"]): Promise<string[]> {
  await refresh(["buildings"]);
  return building_ids;
}

export async function changeBuilding(id: string, changes: Schemas["Changes"]): Promise<void> {
  await api.PATCH("/api/buildings/{building_id}", { params: naming(id), body: changes });
  await refreshBuilding(id);
}

export async function deleteBuilding(id: string): Promise<void> {
  await api.DELETE("/api/buildings/{building_id}", { params: naming(id) });
  await refresh(["buildings"], ["reports"]);
}

/** An edit or an undo of the revision on the screen. It is refused if someone has changed that meanwhile. */
export async function editPlan({ id, branch, revision }: Stored, edit: Inputs, asBuilt: boolean) {
  const request = { ...edit, branch, revision, as_built: asBuilt && !branch } as Schemas["EditRequest"];
  try {
    return await body(api.POST("/api/buildings/{building_id}/edits", { params: naming(id), body: request }));
  } finally {
    await refreshBuilding(id);
  }
}

export async function discardWhatIf(building_id: string, branch: string): Promise<void> {
  await api.DELETE("/api/buildings/{building_id}/branches/{branch}", { params: { path: { building_id, branch } } });
  await refresh(["building", building_id, "history"]);
}

export async function addPanorama(id: string, file: File, room: string): Promise<void> {
  await api.POST("/api/buildings/{building_id}/panoramas", { params: naming(id), ...fileBody(file, { room }) });
  await refreshBuilding(id);
}

export async function deletePanorama(building_id: string, file_id: string): Promise<void> {
  await api.DELETE("/api/buildings/{building_id}/panoramas/{file_id}", { params: { path: { building_id, file_id } } });
  await refreshBuilding(building_id);
}

export function useReports(building_id?: string) {
  return useQuery({
    queryKey: ["reports", building_id],
    queryFn: () => body(api.GET("/api/reports", { params: { query: { building_id } } })),
  });
}

export function useReport(report_id: string) {
  return useQuery({
    queryKey: ["report", report_id],
    queryFn: () =>
      body(api.GET("/api/reports/{report_id}", { params: { path: { report_id } } })) as Promise<Schemas["Report"]>,
    staleTime: Infinity,
  });
}

export async function saveReport({ tool, inputs, building_id, branch, revision }: CheckResult): Promise<string> {
  const where = building_id ? { building_id, branch, revision } : {};
  const report = await body(api.POST("/api/reports", { body: { tool, inputs, language: "en", ...where } }));
  queries.setQueryData(["report", report.id], report);
  await refresh(["reports"]);
  return report.id;
}

export async function deleteReport(report_id: string): Promise<void> {
  await api.DELETE("/api/reports/{report_id}", { params: { path: { report_id } } });
  await refresh(["reports"]);
}

export type Step = Schemas["Progress"];
type RollupEvents = { start: unknown; progress: Step; result: CheckResult; error: { detail: string } };

export async function runRollup(request: Schemas["RollupRequest"], onStep: (step: Step) => void, signal: AbortSignal) {
  const { response } = await api.POST("/api/rollups", { body: request, parseAs: "stream", signal });
  for await (const event of readEvents<RollupEvents>(response)) {
    if (event.kind === "progress") onStep(event.data);
    if (event.kind === "result") return event.data;
    if (event.kind === "error") throw new ApiError(event.data.detail, 500);
  }
  throw new ApiError("The connection was lost before the last building was checked.", 0);
}
