import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";

/** A listing for the examples to name, so that they work on any agency's record. */
export function useExampleListing(chosen?: string): {
  listing?: { id: string; city?: string | null };
  loading: boolean;
} {
  const query = useQuery({
    queryKey: ["example-listing"],
    queryFn: () => body(api.GET("/api/listings", { params: { query: { limit: 1 } } })),
    enabled: !chosen,
  });
  return { listing: chosen ? { id: chosen } : query.data?.listings[0], loading: query.isLoading };
}
