import { useState } from "react";

import { plural } from "@/lib/format";
import { Button, Card, Figures } from "@/ui";

import { Histogram } from "./Histogram";
import { kindOf, money, type Findings } from "./offers";

export function Prices({ findings: { stats, offers } }: { findings: Findings }) {
  const [chosen, setChosen] = useState<string>();
  const shown = stats.find((kind) => kindOf(kind) === chosen) ?? stats[0];
  if (!shown) return null;
  const { currency } = shown;
  const prices = offers.flatMap((offer) => (kindOf(offer) === kindOf(shown) ? (offer.price ?? []) : []));
  return (
    <Card title="Prices" note={`${kindOf(shown)}, ${plural(shown.count, "offer")}`}>
      {stats.length > 1 && (
        <div className="row" role="group" aria-label="Kind of price">
          {stats.map(kindOf).map((kind) => (
            <Button key={kind} variant="chip" aria-pressed={kind === kindOf(shown)} onClick={() => setChosen(kind)}>
              {kind}
            </Button>
          ))}
        </div>
      )}
      <Figures
        values={{
          Lowest: money(shown.min, currency),
          Median: money(shown.median, currency),
          Average: money(shown.avg, currency),
          Highest: money(shown.max, currency),
        }}
      />
      <Histogram prices={prices} currency={currency} median={shown.median ?? 0} />
      <p className="note">
        The stronger bar holds the median. Half of the prices lie between {money(shown.q1, currency)} and{" "}
        {money(shown.q3, currency)}.
      </p>
    </Card>
  );
}
