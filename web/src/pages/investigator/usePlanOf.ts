import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";

import type { Stored } from "../buildings/queries";
import type { Result } from "./workspace";

/** The very revision that a result was measured on, however the building has changed since. */
export function usePlanOf({ building_id, branch, revision }: Result) {
  const params = { path: { building_id }, query: { branch, revision } };
  return useQuery({
    queryKey: ["building", building_id, "revision", revision],
    queryFn: () => body(api.GET("/api/buildings/{building_id}", { params })) as Promise<Stored>,
    staleTime: Infinity,
  });
}
