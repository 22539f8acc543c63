import { api, ApiError, body, type Schemas } from "@/api/client";

export type Source = Schemas["SourceDocument"] & { listing?: Schemas["PublicListing"] };
export type Part = Schemas["SourceField"];

/** Null when the source is no longer in the published record. */
export async function loadSource(id: string, listingId: string | null): Promise<Source | null> {
  try {
    const [source, listing] = await Promise.all([
      body(api.GET("/sources/{id}", { params: { path: { id } } })),
      listingId === null
        ? undefined
        : body(api.GET("/api/listings/{listing_id}", { params: { path: { listing_id: listingId } } })),
    ]);
    return { ...(source as Schemas["SourceDocument"]), listing };
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}
