import { useMutation } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { useState } from "react";

import { formatMoment, formatNumber } from "@/lib/format";
import { Button, Card, Confirm, Failure, Notice } from "@/ui";

import { showSource } from "../catalogue/CataloguePage";
import { pullFeed, stopFeed, type Source } from "./queries";
import { Report } from "./Report";
import { intervalOf, ScheduleDialog } from "./ScheduleDialog";

export function SourceCard({ source }: { source: Source }) {
  const { name, location, every_minutes, last_run: run, checked_at, next_pull_at } = source;
  const [dialog, setDialog] = useState<"schedule" | "stop">();
  const close = () => setDialog(undefined);
  const pulling = useMutation({ mutationFn: () => pullFeed(name) });
  const stock = Object.entries(source.listings).map(([status, count]) => `${formatNumber(count)} ${status}`);
  return (
    <Card
      title={name}
      note={
        stock.length ? (
          <a href="#/catalogue" onClick={() => showSource(name)}>
            {stock.join(", ")}
          </a>
        ) : (
          "No listings"
        )
      }
      actions={
        <>
          {location && (
            <Button icon={RefreshCw} busy={pulling.isPending} onClick={() => pulling.mutate()}>
              Pull now
            </Button>
          )}
          <Button onClick={() => setDialog("schedule")}>{location ? "Change" : "Schedule"}</Button>
          {location && <Button onClick={() => setDialog("stop")}>Stop</Button>}
        </>
      }
    >
      {pulling.error && <Failure error={pulling.error} />}
      <div className="import-schedule note" role="status">
        {location && every_minutes && (
          <p>
            Pulled {intervalOf(every_minutes)} from {location.split("?")[0]}.
            {checked_at && ` Last checked ${formatMoment(checked_at)}.`}
            {next_pull_at && ` Next ${formatMoment(next_pull_at)}.`}
          </p>
        )}
        <p>{run ? `Last read ${formatMoment(run.at)}: ${run.file}` : "No file has been read yet."}</p>
      </div>
      {run?.report ? <Report report={run.report} /> : run?.error && <Notice tone="danger">{run.error}</Notice>}
      {dialog === "schedule" && <ScheduleDialog source={source} onClose={close} />}
      {dialog === "stop" && (
        <Confirm title={`Stop pulling ${name}?`} action="Stop pulling" onConfirm={() => stopFeed(name)} onClose={close}>
          Its listings stay as they are, and no longer follow the feed’s address.
        </Confirm>
      )}
    </Card>
  );
}
