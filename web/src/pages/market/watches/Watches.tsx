import "./watches.css";

import { Eye, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useParams } from "wouter";

import { formatMoment, plural } from "@/lib/format";
import { Badge, Button, Empty, Loaded } from "@/ui";

import { pageName } from "../offers";
import { NewWatchDialog } from "./NewWatchDialog";
import { useWatches, type Watch } from "./queries";
import { WatchDetail } from "./WatchDetail";

export function Watches() {
  const { watch: chosen } = useParams();
  const query = useWatches();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Loaded query={query} label="Loading watches">
        {(watches) => {
          const current = watches.find(({ id }) => id === chosen) ?? watches[0];
          return (
            <div className="watches">
              <div className="stack stack-tight">
                <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
                  New watch
                </Button>
                {watches.map((watch) => (
                  <Entry key={watch.id} watch={watch} current={watch === current} />
                ))}
              </div>
              {current ? (
                <WatchDetail key={current.id} id={current.id} />
              ) : (
                <Empty icon={Eye} title="No watches yet">
                  A watch reads a page at an interval, keeps its price history, and shows what is new, gone or repriced.
                </Empty>
              )}
            </div>
          );
        }}
      </Loaded>
      {adding && <NewWatchDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Entry({ watch: { id, name, url, last_check }, current }: { watch: Watch; current: boolean }) {
  const changes = last_check?.changes?.length;
  return (
    <Link className="watch-entry" href={`/market/watches/${id}`} aria-current={current || undefined}>
      <strong>{name || pageName(url)}</strong>
      <span className="row row-spread note">
        {last_check && `Checked ${formatMoment(last_check.checked_at)}`}
        {last_check?.ok === false && <Badge tone="danger">Not read</Badge>}
        {!!changes && <Badge tone="info">{plural(changes, "change")}</Badge>}
      </span>
    </Link>
  );
}
