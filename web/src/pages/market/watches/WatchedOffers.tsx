import { Badge, Card, DataTable, type Column } from "@/ui";

import { kindOf, money } from "../offers";
import { OfferLink, Price } from "../OfferTable";
import type { History } from "./queries";

type Row = History["offers"][number];

const standing = ({ listed, matches }: Row) => (!listed ? "Removed" : matches ? "Listed" : "Outside the filter");

const COLUMNS: Column<Row>[] = [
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
    title: "Price",
    numeric: true,
    value: ({ offer }) => offer.price,
    kind: ({ offer }) => kindOf(offer),
    render: ({ offer }) => <Price offer={offer} />,
  },
  {
    title: "Earlier prices",
    value: ({ prices }) => prices.length,
    render: ({ prices }) =>
      prices
        .slice(0, -1)
        .map(({ price, currency }) => money(price, currency) ?? "On request")
        .join(" → ") || undefined,
  },
  {
    title: "Status",
    value: standing,
    render: (row) => <Badge tone={row.listed && row.matches ? "accent" : "neutral"}>{standing(row)}</Badge>,
  },
];

export function WatchedOffers({ offers }: { offers: Row[] }) {
  return (
    <Card flush title="Offers">
      <DataTable label="Watched offers" columns={COLUMNS} rows={offers} pageSize={10} />
    </Card>
  );
}
