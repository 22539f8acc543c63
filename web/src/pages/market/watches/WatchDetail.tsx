import { useMutation } from "@tanstack/react-query";
import { RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";

import { formatMoment, formatNumber } from "@/lib/format";
import { Button, Card, Dialog, ExternalLink, Failure, Figures, IconButton, Loaded, Notice } from "@/ui";

import { describeFilter, kindOf, money, pageName } from "../offers";
import { Changes } from "./Changes";
import { HistoryChart } from "./HistoryChart";
import { checkWatch, deleteWatch, describeInterval, useHistory, type History } from "./queries";
import { WatchedOffers } from "./WatchedOffers";

export function WatchDetail({ id }: { id: string }) {
  const query = useHistory(id);
  return (
    <div className="stack">
      <Loaded query={query} label="Loading the history">
        {(watch) => (
          <>
            <Overview watch={watch} />
            <Changes checks={watch.checks} />
            {watch.offers.length > 0 && <WatchedOffers offers={watch.offers} />}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Overview({ watch }: { watch: History }) {
  const [confirming, setConfirming] = useState(false);
  const checking = useMutation({ mutationFn: () => checkWatch(watch.id) });
  const [latest] = watch.checks;
  const read = watch.checks.find(({ ok }) => ok);
  const stats = read?.stats?.[0];
  const title = watch.name || pageName(watch.url);
  const terms = [describeInterval(watch.interval_minutes), ...describeFilter(watch.filter ?? {})];

  return (
    <Card
      title={title}
      note={
        <>
          <ExternalLink href={watch.url}>{pageName(watch.url)}</ExternalLink> · {terms.join(" · ")}
        </>
      }
      actions={
        <>
          <Button icon={RefreshCw} busy={checking.isPending} onClick={() => checking.mutate()}>
            Check now
          </Button>
          <IconButton icon={Trash2} label="Delete this watch" onClick={() => setConfirming(true)} />
        </>
      }
    >
      {checking.error && <Failure error={checking.error} />}
      {latest?.ok === false && (
        <Notice tone="warning">
          The last check could not read the page, so no offer counts as removed. {latest.detail}
        </Notice>
      )}
      <Figures
        values={{
          "Matching offers": read && formatNumber(read.count ?? 0),
          Median: money(stats?.median, stats?.currency),
          Checks: formatNumber(watch.checks.length),
          "Next check": formatMoment(watch.next_check_at),
        }}
      />
      {stats && <HistoryChart checks={watch.checks} kind={kindOf(stats)} currency={stats.currency} />}
      {confirming && <ConfirmDeletion id={watch.id} title={title} onClose={() => setConfirming(false)} />}
    </Card>
  );
}

function ConfirmDeletion({ id, title, onClose }: { id: string; title: string; onClose: () => void }) {
  const deleting = useMutation({ mutationFn: () => deleteWatch(id) });
  return (
    <Dialog title="Delete this watch?" onClose={onClose}>
      <p>The price history of {title} is deleted with it.</p>
      {deleting.error && <Failure error={deleting.error} />}
      <div className="row">
        <Button variant="danger" busy={deleting.isPending} onClick={() => deleting.mutate()}>
          Delete
        </Button>
        <Button onClick={onClose}>Keep it</Button>
      </div>
    </Dialog>
  );
}
