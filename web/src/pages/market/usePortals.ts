import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";

/** The demo's portals; none on an agency's own server. */
export function usePortals() {
  return (
    useQuery({ queryKey: ["portals"], queryFn: () => body(api.GET("/api/market/portals")), staleTime: Infinity })
      .data ?? []
  );
}
