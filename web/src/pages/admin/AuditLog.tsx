import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";

import { api, body, type Schemas } from "@/api/client";
import { formatMoment, humanize } from "@/lib/format";
import { Button, Card, DataTable, Empty, Failure, Loading, type Column } from "@/ui";

import { useKeys } from "./People";

const AT_ONCE = 100;

export function AuditLog() {
  const names = new Map(useKeys().data?.map(({ key_id, name }) => [key_id, name]));
  const log = useInfiniteQuery({
    queryKey: ["admin", "log"],
    initialPageParam: undefined as number | undefined,
    queryFn: ({ pageParam }) =>
      body(api.GET("/api/audit", { params: { query: { before: pageParam, limit: AT_ONCE } } })),
    getNextPageParam: (page) => (page.length === AT_ONCE ? page.at(-1)?.number : undefined),
  });
  const columns: Column<Schemas["AuditEntry"]>[] = [
    { title: "When", value: ({ number }) => number, render: ({ at }) => formatMoment(at) },
    { title: "Who", value: ({ name }) => name },
    { title: "What", value: ({ action }) => humanize(action) },
    { title: "About", value: ({ subject }) => names.get(subject) ?? subject },
    { title: "Detail", value: ({ detail }) => detail },
  ];
  if (log.error) return <Failure error={log.error} />;
  if (!log.data) return <Loading label="Loading the log" />;
  const rows = log.data.pages.flat();
  if (rows.length === 0) {
    return (
      <Empty icon={ScrollText} title="Nothing is logged yet">
        Approvals, moderation, changes to keys and erasures appear here.
      </Empty>
    );
  }
  return (
    <Card title="Audit log">
      <DataTable label="Audit log" columns={columns} rows={rows} pageSize={Infinity} />
      {log.hasNextPage && (
        <Button busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
          Show older entries
        </Button>
      )}
    </Card>
  );
}
