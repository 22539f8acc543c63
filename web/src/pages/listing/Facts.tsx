import type { Schemas } from "@/api/client";
import { formatMoney, formatNumber, humanize } from "@/lib/format";

type Listing = Schemas["PublicListing"];
type Value = string | number | boolean | string[] | null | undefined;

const SQUARE_FEET_PER_M2 = 10.7639;
const IN_SQUARE_FEET = ["IN", "GB", "US"];
const PLAIN = [
  ...(["property_type", "rooms", "bedrooms", "bathrooms", "floor", "total_floors", "furnishing", "pets"] as const),
  ...(["available_from", "availability", "year_built", "heating", "energy_class", "tenure"] as const),
  ...(["council_tax_band", "commission", "features", "lacks"] as const),
];

export function priceOf({ advertised, price, currency, offer_type }: Listing): string {
  const amount = advertised?.amount ?? price;
  if (amount == null) return "Price on request";
  const period = advertised?.period ?? (offer_type === "rent" ? "month" : undefined);
  const terms = [period && `per ${period}`, advertised?.per_person && "per person", advertised?.qualifier];
  return [formatMoney(amount, currency), ...terms].filter(Boolean).join(" ");
}

export function factsOf(listing: Listing): Record<string, Value> {
  const money = (amount?: number | null) => (amount == null ? undefined : formatMoney(amount, listing.currency));
  const area = (m2?: number | null) =>
    m2 && IN_SQUARE_FEET.includes(listing.country ?? "")
      ? `${formatNumber(m2 * SQUARE_FEET_PER_M2)} sq ft`
      : m2 && `${formatNumber(m2, 2)} m²`;
  return {
    price: priceOf(listing),
    deposit: money(listing.deposit),
    monthly_service_charge: money(listing.service_charge),
    monthly_heating_cost: money(listing.heating_cost),
    total_rent: money(listing.total_rent),
    address: [listing.address, listing.locality, listing.postcode, listing.city].filter(Boolean).join(", "),
    [`${listing.area_basis ?? "floor"}_area`]: area(listing.area_m2),
    plot: area(listing.plot_m2),
    ...Object.fromEntries(PLAIN.map((name) => [name, listing[name]])),
    ...listing.details,
  };
}

export function Facts({ values }: { values: Record<string, Value> }) {
  return (
    <dl className="facts">
      {Object.entries(values).map(
        ([name, value]) =>
          shown(value) && (
            <div key={name}>
              <dt>{humanize(name)}</dt>
              <dd dir="auto">{shown(value)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function shown(value: Value): string {
  if (Array.isArray(value)) return value.map((item) => item.replaceAll("_", " ")).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  const text = String(value ?? "");
  return /^[a-z]+(_[a-z]+)*$/.test(text) ? humanize(text) : text;
}
