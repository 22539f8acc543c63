import { formatMoment, humanize } from "@/lib/format";
import { Badge, Card, DataTable, type Column, type Tone } from "@/ui";

import { kindOf, money } from "../offers";
import { OfferLink, Price } from "../OfferTable";
import type { Check } from "./queries";

type Row = NonNullable<Check["changes"]>[number] & { at: string };

const TONES: Record<Row["kind"], Tone> = { new: "accent", removed: "neutral", repriced: "warning" };

const COLUMNS: Column<Row>[] = [
  {
    title: "Change",
    value: ({ kind }) => kind,
    render: ({ kind }) => <Badge tone={TONES[kind]}>{humanize(kind)}</Badge>,
  },
  {
    title: "Offer",
    value: ({ offer }) => offer.title,
    render: ({ offer }) => (
      <span className="offer-title">
        <OfferLink offer={offer} />
      </span>
    ),
  },
  {
    title: "Was",
    numeric: true,
    value: (row) => row.old_price,
    render: (row) => money(row.old_price, row.old_currency),
  },
  {
    title: "Price",
    numeric: true,
    value: ({ offer }) => offer.price,
    kind: ({ offer }) => kindOf(offer),
    render: ({ offer }) => <Price offer={offer} />,
  },
  { title: "Seen", numeric: true, value: ({ at }) => Date.parse(at), render: ({ at }) => formatMoment(at) },
];

export function Changes({ checks }: { checks: Check[] }) {
  const rows = checks.flatMap(({ checked_at, changes = [] }) =>
    changes.map((change) => ({ ...change, at: checked_at })),
  );
  return (
    <Card flush={rows.length > 0} title="Changes">
      {rows.length > 0 ? (
        <DataTable label="Changes" columns={COLUMNS} rows={rows} pageSize={8} />
      ) : (
        <p className="note">Nothing has changed since the first reading.</p>
      )}
    </Card>
  );
}
