import { Eye } from "lucide-react";
import { useState } from "react";

import { formatNumber, humanize, plural } from "@/lib/format";
import { Badge, Button, Card, ExternalLink } from "@/ui";

import { isUpload, kindOf, money, pageName, type Findings } from "./offers";
import { NewWatchDialog } from "./watches/NewWatchDialog";

type PageStatus = Findings["basis"]["pages"][number];
type Group = Findings["page_stats"][number];

const OUTCOMES: Partial<Record<PageStatus["outcome"], string>> = {
  needs_javascript: "Needs JavaScript",
  http_error: "HTTP error",
  robots: "Closed by robots.txt",
  bad_url: "Not a web address",
};

export function PageComparison({ findings: { basis, page_stats } }: { findings: Findings }) {
  const [watching, setWatching] = useState<string>();
  return (
    <Card flush title={basis.pages.length > 1 ? "Pages side by side" : "Page"}>
      <div className="pages">
        {basis.pages.map((page) => (
          <article key={page.url} className="pages-one" aria-label={pageName(page.url)}>
            <div className="pages-name">
              <div>
                <h3>{page.title ?? pageName(page.url)}</h3>
                <p className="note">
                  <ExternalLink href={page.url}>{pageName(page.url)}</ExternalLink>
                </p>
              </div>
              {page.outcome === "offers" && !isUpload(page.url) && (
                <Button icon={Eye} onClick={() => setWatching(page.url)}>
                  Watch
                </Button>
              )}
            </div>
            <p>
              <Status page={page} />
            </p>
            {page.detail && <p className="note">{page.detail}</p>}
            {page_stats
              .filter(({ label }) => label === page.url)
              .map((group) => (
                <Spread
                  key={kindOf(group)}
                  group={group}
                  peers={page_stats.filter((other) => kindOf(other) === kindOf(group))}
                />
              ))}
          </article>
        ))}
      </div>
      {watching && <NewWatchDialog url={watching} filter={basis.filter} onClose={() => setWatching(undefined)} />}
    </Card>
  );
}

function Status({ page: { outcome, read, total } }: { page: PageStatus }) {
  if (outcome !== "offers") return <Badge tone="danger">{OUTCOMES[outcome] ?? humanize(outcome)}</Badge>;
  return total > read ? (
    <Badge tone="warning">
      {formatNumber(read)} of {formatNumber(total)} read
    </Badge>
  ) : (
    <Badge tone="accent">{plural(read, "offer")} read</Badge>
  );
}

/** A page's prices, drawn on one scale with those of the same kind on the other pages. */
function Spread({ group, peers }: { group: Group; peers: Group[] }) {
  const low = Math.min(...peers.map(({ min }) => min ?? 0));
  const span = Math.max(...peers.map(({ max }) => max ?? 0)) - low || 1;
  const place = (price?: number | null) => (100 * ((price ?? low) - low)) / span;
  const stretch = (from?: number | null, to?: number | null) => ({
    left: `${place(from)}%`,
    right: `${100 - place(to)}%`,
  });
  const { currency } = group;
  const rows = {
    Matching: formatNumber(group.count),
    Median: money(group.median, currency),
    Range: `${money(group.min, currency)} – ${money(group.max, currency)}`,
    "Median per m²": money(group.price_per_m2?.median, currency),
    "Above the cheapest page": group.above_cheapest_percent
      ? `${formatNumber(group.above_cheapest_percent, 1)}%`
      : undefined,
  };
  return (
    <div className="stack stack-tight">
      <h4 className="note">{kindOf(group)}</h4>
      <div className="spread" aria-hidden>
        <span className="spread-range" style={stretch(group.min, group.max)} />
        <span className="spread-half" style={stretch(group.q1, group.q3)} />
        <span className="spread-median" style={{ left: `${place(group.median)}%` }} />
      </div>
      <dl className="pages-figures">
        {Object.entries(rows).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
