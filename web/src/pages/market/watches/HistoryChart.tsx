import { formatMoment, formatMoney, formatShortMoney, plural } from "@/lib/format";

import { roundStep } from "../bins";
import { kindOf } from "../offers";
import type { Check } from "./queries";

const MOST_DOTS = 40;

/** The median over time, in the band that holds half of the prices. A failed check draws nothing. */
export function HistoryChart({ checks, kind, currency }: { checks: Check[]; kind: string; currency?: string | null }) {
  const points = checks.toReversed().flatMap(({ checked_at: at, stats }) => {
    const { median, q1, q3 } = stats?.find((candidate) => kindOf(candidate) === kind) ?? {};
    return median == null ? [] : { at, median, low: q1 ?? median, high: q3 ?? median };
  });
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;

  const [lowest, highest] = [Math.min(...points.map(({ low }) => low)), Math.max(...points.map(({ high }) => high))];
  const step = roundStep(highest - lowest || highest / 10, 3);
  const [bottom, top] = [Math.floor(lowest / step) * step, (Math.floor(highest / step) + 1) * step];
  const ticks = Array.from({ length: Math.round((top - bottom) / step) + 1 }, (_, index) => bottom + index * step);
  const duration = Date.parse(last.at) - Date.parse(first.at);
  const x = (at: string) => (duration ? (100 * (Date.parse(at) - Date.parse(first.at))) / duration : 50);
  const y = (price: number) => (100 * (top - price)) / (top - bottom);
  const line = (part: "median" | "low" | "high") => points.map((point) => `${x(point.at)},${y(point[part])}`);
  const summary = `Median price over ${plural(points.length, "check")}: from ${formatMoney(first.median, currency)} to ${formatMoney(last.median, currency)}`;

  return (
    <figure className="stack stack-tight">
      <div className="history" role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <span key={tick} className="history-tick" style={{ top: `${y(tick)}%` }}>
            <span>{formatShortMoney(tick, currency)}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...line("high"), ...line("low").reverse()].join(" ")} />
          <polyline points={line("median").join(" ")} />
        </svg>
        {(points.length > MOST_DOTS ? [last] : points).map(({ at, median }) => (
          <span
            key={at}
            className="history-dot"
            title={`${formatMoment(at)}: ${formatMoney(median, currency)}`}
            style={{ left: `${x(at)}%`, top: `${y(median)}%` }}
          />
        ))}
        {duration > 0 && (
          <span className="history-dates">
            <span>{formatMoment(first.at)}</span>
            <span>{formatMoment(last.at)}</span>
          </span>
        )}
      </div>
      <figcaption className="note">
        {kind}.{" "}
        {duration
          ? "The line is the median, and the band holds half of the prices."
          : "The line begins with the second check."}
      </figcaption>
    </figure>
  );
}
