import { SearchX } from "lucide-react";

import { formatNumber } from "@/lib/format";
import { Badge, Card, DataTable, DownloadLink, Empty, ExternalLink, type Column } from "@/ui";

import { describeFilter, kindOf, money, pageName, type Findings, type Offer } from "./offers";

const perArea = ({ price, area_m2 }: Offer) => (price && area_m2 ? price / area_m2 : undefined);

export function OfferTable({ findings: { offers, outliers, basis, session_id } }: { findings: Findings }) {
  const optional: Column<Offer>[] = [
    {
      title: "Area",
      numeric: true,
      value: (offer) => offer.area_m2,
      render: ({ area_m2 }) => (area_m2 ? `${formatNumber(area_m2)} m²` : undefined),
    },
    {
      title: "Per m²",
      numeric: true,
      value: perArea,
      kind: kindOf,
      render: (offer) => money(perArea(offer), offer.currency),
    },
    { title: "Rooms", numeric: true, value: (offer) => offer.rooms },
    { title: "Bedrooms", numeric: true, value: (offer) => offer.bedrooms },
    { title: "Location", value: (offer) => offer.location },
    { title: "Page", value: ({ page }) => (page && basis.pages.length > 1 ? pageName(page).split("/")[0] : undefined) },
  ];
  const columns: Column<Offer>[] = [
    {
      title: "Offer",
      value: (offer) => offer.title,
      render: (offer) => (
        <span className="offer-title">
          <OfferLink offer={offer} /> {outliers.includes(offer.url) && <Badge tone="warning">Unusual price</Badge>}
        </span>
      ),
    },
    {
      title: "Price",
      numeric: true,
      value: (offer) => offer.price,
      kind: kindOf,
      render: (offer) => <Price offer={offer} />,
    },
    ...optional.filter(({ value }) => offers.some((offer) => value(offer) != null)),
  ];
  const exported = `api/market/sessions/${encodeURIComponent(session_id)}/export?format=`;

  return (
    <Card
      flush
      title="Offers"
      note={[`${formatNumber(basis.matched)} of ${formatNumber(basis.read)}`, ...describeFilter(basis.filter)].join(
        " · ",
      )}
      actions={
        offers.length > 0 && (
          <>
            <DownloadLink href={`${exported}csv`}>CSV</DownloadLink>
            <DownloadLink href={`${exported}xlsx`}>XLSX</DownloadLink>
          </>
        )
      }
    >
      {offers.length > 0 ? (
        <DataTable label="Offers" columns={columns} rows={offers} />
      ) : (
        <Empty icon={SearchX} title="No offer matches">
          Widen the filter, or ask to clear it.
        </Empty>
      )}
    </Card>
  );
}

export function OfferLink({ offer }: { offer: Offer }) {
  return <ExternalLink href={offer.url}>{offer.title || "Untitled offer"}</ExternalLink>;
}

export function Price({ offer }: { offer: Offer }) {
  if (offer.price == null) return <span className="note">On request</span>;
  return (
    <>
      <strong>{money(offer.price, offer.currency)}</strong>
      {offer.period && <span className="note"> /{offer.period}</span>}
      {offer.original_currency && (
        <span className="offer-advertised">{money(offer.original_price, offer.original_currency)} advertised</span>
      )}
    </>
  );
}
