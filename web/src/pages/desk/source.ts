import { ApiError } from "@/api/client";

export interface Part {
  chunk_id: string;
  text: string;
  heading?: string;
}

/** A cited passage or field, with the document that it stands in. */
export interface Source extends Part {
  title: string;
  fields: Part[];
  passages: Part[];
}

/** Null when the source is no longer in the published record. */
export async function loadSource(id: string): Promise<Source | null> {
  const response = await fetch(`sources/${encodeURIComponent(id)}`);
  if (response.status === 404) return null;
  if (!response.ok) throw new ApiError("The document could not be loaded.", response.status);
  return response.json();
}
