import type { Schemas } from "@/api/client";
import { formatMoney, formatNumber, humanize } from "@/lib/format";

type Listing = Schemas["PublicListing"];
type Priced = Pick<Listing, "advertised" | "price" | "currency" | "offer_type">;
type Value = string | number | boolean | string[] | null | undefined;

const SQUARE_FEET_PER_M2 = 10.7639;
const IN_SQUARE_FEET = ["IN", "GB", "US"];
export const MONEY = ["deposit", "service_charge", "heating_cost", "total_rent"];
const ISO_DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const PLAIN = [
  ...(["property_type", "rooms", "bedrooms", "bathrooms", "floor", "total_floors", "furnishing", "pets"] as const),
  ...(["available_from", "availability", "year_built", "heating", "energy_class", "tenure"] as const),
  ...(["council_tax_band", "commission", "features", "lacks"] as const),
];

export function priceOf({ advertised, price, currency, offer_type }: Priced): string {
  const amount = advertised?.amount ?? price;
  if (amount == null) return "Price on request";
  const period = advertised?.period ?? (offer_type === "rent" ? "month" : undefined);
  const terms = [period && `per ${period}`, advertised?.per_person && "per person", advertised?.qualifier];
  const cents = Number.isInteger(amount) ? {} : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return [formatMoney(amount, currency, cents), ...terms].filter(Boolean).join(" ");
}

function areaOf({ country }: Listing, m2: number): string {
  return IN_SQUARE_FEET.includes(country ?? "")
    ? `${formatNumber(m2 * SQUARE_FEET_PER_M2)} sq ft`
    : `${formatNumber(m2, 2)} m²`;
}

/** One field or detail of a listing, with its currency or unit. */
export function fieldText(listing: Listing, name: string): string {
  if (name === "price" || name === "advertised") return priceOf(listing);
  const value = ({ ...listing.details, ...listing } as Record<string, unknown>)[name] as Value;
  if (typeof value !== "number") return shown(value);
  if (MONEY.includes(name)) return formatMoney(value, listing.currency);
  return name.endsWith("_m2") ? areaOf(listing, value) : shown(value);
}

export function factsOf(listing: Listing): Record<string, Value> {
  const money = (amount?: number | null) => (amount == null ? undefined : formatMoney(amount, listing.currency));
  const area = (m2?: number | null) => m2 && areaOf(listing, m2);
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
  if (ISO_DAY.test(text)) return new Date(text).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return /^[a-z]+(_[a-z]+)*$/.test(text) ? humanize(text) : text;
}
