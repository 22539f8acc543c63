export interface Bin {
  from: number;
  /** Exclusive. The last bin has none when it gathers prices far above the rest. */
  to?: number;
  count: number;
}

/** A round step that divides a span into at most about `parts` parts. */
export function roundStep(span: number, parts: number): number {
  const rough = Math.max(span / parts, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
}

/** Equal bins on round edges. One penthouse must not squeeze every other price into the first. */
export function toBins(prices: number[]): Bin[] {
  const sorted = prices.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const fence = at(0.75) + 3 * (at(0.75) - at(0.25));
  const highest = sorted.findLast((price) => price <= fence) ?? 0;

  const step = roundStep(highest - at(0) || highest, Math.min(14, Math.ceil(2 * Math.sqrt(sorted.length))));
  const first = Math.floor(at(0) / step);
  const end = Math.floor(highest / step) + 1;
  const bins: Bin[] = Array.from({ length: end - first }, (_, index) => {
    const [from, to] = [(first + index) * step, (first + index + 1) * step];
    return { from, to, count: sorted.filter((price) => price >= from && price < to).length };
  });
  const beyond = sorted.filter((price) => price >= end * step).length;
  return beyond ? [...bins, { from: end * step, count: beyond }] : bins;
}
