import "./catalogue.css";

import type { Schemas } from "@/api/client";
import { formatNumber } from "@/lib/format";

import { priceOf } from "../listing/Facts";
import { listingHref, StatusBadge } from "../listing/status";

type Row = Schemas["CatalogueRow"] | Schemas["Listing"];

export function ListingRows({ label, listings, linked }: { label: string; listings: Row[]; linked?: boolean }) {
  return (
    <ul className="listing-rows" aria-label={label}>
      {listings.map((listing) => (
        <li key={listing.id}>
          <div>
            <strong dir="auto">{linked ? <a href={listingHref(listing.id)}>{listing.title}</a> : listing.title}</strong>
            <p className="note">{[listing.id, listing.source, placeOf(listing)].filter(Boolean).join(" · ")}</p>
          </div>
          <span className="note">{sizeOf(listing)}</span>
          <span className="listing-price">{priceOf(listing)}</span>
          <StatusBadge status={listing.status} />
        </li>
      ))}
    </ul>
  );
}

function placeOf({ locality, city }: Row): string {
  return [locality, city].filter(Boolean).join(", ");
}

function sizeOf({ rooms, bedrooms, area_m2, plot_m2 }: Row): string {
  const counted = (count: number | null | undefined, noun: string) =>
    count && `${formatNumber(count, 1)} ${noun}${count === 1 ? "" : "s"}`;
  const area = area_m2 ?? plot_m2;
  const parts = [counted(rooms, "room") || counted(bedrooms, "bedroom"), area && `${formatNumber(area, 1)} m²`];
  return parts.filter(Boolean).join(", ");
}
