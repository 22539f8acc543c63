import { useQuery } from "@tanstack/react-query";

import { api, body } from "./client";

/** The model and the retrieval mode, which changes when the local models become ready. */
export function useHealth() {
  return useQuery({ queryKey: ["health"], queryFn: () => body(api.GET("/health")), refetchInterval: 20_000 }).data;
}
