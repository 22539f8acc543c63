import { api, ApiError, body, type Schemas } from "@/api/client";

export type Source = Schemas["SourceDocument"];
export type Part = Schemas["SourceField"];

/** Null when the source is no longer in the published record. */
export async function loadSource(id: string): Promise<Source | null> {
  try {
    return await body(api.GET("/sources/{id}", { params: { path: { id } } }));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}
