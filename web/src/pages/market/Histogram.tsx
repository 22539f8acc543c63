import { formatMoney, formatShortMoney, plural } from "@/lib/format";

import { toBins } from "./bins";

const AXIS_LABELS = 5;

/** Prices of one currency and period. The bin that holds the median stands out. */
export function Histogram({
  prices,
  currency,
  median,
}: {
  prices: number[];
  currency?: string | null;
  median: number;
}) {
  const bins = toBins(prices);
  const tallest = Math.max(...bins.map(({ count }) => count));
  const every = Math.ceil(bins.length / AXIS_LABELS);
  const open = bins.at(-1)?.to === undefined;
  // The open bin is always labelled, and needs room for it.
  const labelled = (index: number) =>
    open && index + every >= bins.length ? index === bins.length - 1 : index % every === 0;
  return (
    <ol className="histogram" aria-label="Price histogram">
      {bins.map(({ from, to, count }, index) => {
        const range = `${formatMoney(from, currency)} ${to === undefined ? "and over" : `to under ${formatMoney(to, currency)}`}`;
        const description = `${range}: ${plural(count, "offer")}`;
        return (
          <li key={from} title={description} data-median={median >= from && median < (to ?? Infinity)}>
            <span className="visually-hidden">{description}</span>
            <span
              className="histogram-bar"
              style={{ height: `${(100 * count) / tallest}%` }}
              data-count={count || undefined}
              data-open={to === undefined}
              aria-hidden
            />
            {labelled(index) && (
              <span className="histogram-edge" aria-hidden>
                {formatShortMoney(from, currency)}
                {to === undefined && "+"}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
