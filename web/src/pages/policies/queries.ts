import { useQuery } from "@tanstack/react-query";

import { api, body, fileBody, queries, type Schemas } from "@/api/client";

export type Policy = Schemas["PolicyPage"];

const naming = (slug: string) => ({ path: { slug } });
const refresh = () => queries.invalidateQueries({ queryKey: ["policies"] });

export const usePolicies = () => useQuery({ queryKey: ["policies"], queryFn: () => body(api.GET("/api/policies")) });

export async function savePolicy(text: Schemas["PolicyText"], earlier?: Policy): Promise<Policy> {
  const saved = await body(
    earlier
      ? api.PUT("/api/policies/{slug}", { params: naming(earlier.slug), body: { ...text, revision: earlier.revision } })
      : api.POST("/api/policies", { body: text }),
  );
  await refresh();
  return saved;
}

export async function uploadPolicies(files: File[]): Promise<Schemas["PolicyReport"][]> {
  const reports = [];
  try {
    for (const file of files) reports.push(await body(api.POST("/api/policies/upload", fileBody(file))));
  } finally {
    await refresh();
  }
  return reports;
}

export async function giveBackPolicy(slug: string): Promise<void> {
  await api.DELETE("/api/policies/{slug}/edits", { params: naming(slug) });
  await refresh();
}

export async function deletePolicy(slug: string): Promise<void> {
  await api.DELETE("/api/policies/{slug}", { params: naming(slug) });
  await refresh();
}
