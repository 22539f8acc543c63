import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";
import { formatNumber } from "@/lib/format";
import { Notice, Progress } from "@/ui";

const POLL_MS = 3000;

/** How far the server is with embedding. Nothing, once it has caught up. */
export function Embedding() {
  const { data } = useQuery({
    queryKey: ["listings", "embedding", "progress"],
    queryFn: () => body(api.GET("/api/embedding")),
    refetchInterval: ({ state }) => (state.data?.waiting && !state.data.failure ? POLL_MS : false),
  });
  if (!data?.waiting) return null;
  if (data.failure) return <Notice tone="warning">The desk searches by words alone for now. {data.failure}</Notice>;
  const done = data.published - data.waiting;
  return (
    <Progress
      label={`Embedding: ${formatNumber(done)} of ${formatNumber(data.published)} listings. The desk already answers about all of them.`}
      share={done / data.published}
    />
  );
}
