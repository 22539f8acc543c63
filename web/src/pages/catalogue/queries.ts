import { keepPreviousData, useQuery } from "@tanstack/react-query";

import { api, body, queries, type Schemas } from "@/api/client";

export type Entry = Schemas["CatalogueEntry"];

export interface Search {
  text: string;
  status?: Schemas["Status"];
  source?: string;
  offer_type?: "sale" | "rent";
  offset: number;
}

export const PAGE_SIZE = 25;
const naming = (listing_id: string) => ({ path: { listing_id } });

export const refreshListings = () => queries.invalidateQueries({ queryKey: ["listings"] });

export function useCatalogue(search: Search) {
  return useQuery({
    queryKey: ["listings", "catalogue", search],
    queryFn: ({ signal }) =>
      body(api.GET("/api/catalogue", { params: { query: { ...search, limit: PAGE_SIZE } }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function useEntry(id: string) {
  return useQuery({
    queryKey: ["listings", "entry", id],
    queryFn: () => body(api.GET("/api/catalogue/{listing_id}", { params: naming(id) })),
  });
}

export async function editListing(id: string, changes: Record<string, unknown>): Promise<void> {
  await api.PATCH("/api/catalogue/{listing_id}", { params: naming(id), body: { changes } });
  await refreshListings();
}

export async function giveBack(id: string, field: string): Promise<void> {
  await api.DELETE("/api/catalogue/{listing_id}/edits", { params: { ...naming(id), query: { field } } });
  await refreshListings();
}
