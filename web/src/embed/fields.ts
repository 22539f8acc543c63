import type { Schemas } from "@/api/client";
import { fieldLabel } from "@/pages/desk/citations";
import { fieldText, MONEY } from "@/pages/listing/Facts";

import type { Words } from "./words";

type Listing = Schemas["PublicListing"];

// A listing's fields and their fixed values. A feed's own names are shown as they came.
const GERMAN: Record<string, string> = {
  address: "Adresse",
  advertised: "Preis",
  area_m2: "Fläche",
  availability: "Verfügbarkeit",
  available_from: "Frei ab",
  bathrooms: "Badezimmer",
  bedrooms: "Schlafzimmer",
  city: "Ort",
  commission: "Provision",
  deposit: "Kaution",
  energy_class: "Energieklasse",
  features: "Ausstattung",
  floor: "Etage",
  furnishing: "Möblierung",
  heating: "Heizung",
  heating_cost: "Heizkosten",
  lacks: "Nicht vorhanden",
  locality: "Stadtteil",
  offer_type: "Angebot",
  pets: "Haustiere",
  plot_m2: "Grundstück",
  postcode: "Postleitzahl",
  price: "Preis",
  property_type: "Objektart",
  rooms: "Zimmer",
  service_charge: "Nebenkosten",
  title: "Titel",
  total_floors: "Etagen",
  total_rent: "Gesamtmiete",
  year_built: "Baujahr",

  allowed: "erlaubt",
  apartment: "Wohnung",
  balcony: "Balkon",
  cellar: "Keller",
  "fitted kitchen": "Einbauküche",
  furnished: "möbliert",
  garden: "Garten",
  house: "Haus",
  lift: "Aufzug",
  "not allowed": "nicht erlaubt",
  "on request": "auf Anfrage",
  parking: "Stellplatz",
  rent: "Miete",
  sale: "Kauf",
  terrace: "Terrasse",
  unfurnished: "unmöbliert",
};
const GERMAN_PERIODS: Record<string, string> = { day: "Tag", week: "Woche", month: "Monat", year: "Jahr" };

/** A cited field, as the visitor would write it. */
export function fieldOf({ chunk_id, text }: Schemas["SourceField"], listing: Listing, { locale }: Words) {
  const name = chunk_id.slice(chunk_id.lastIndexOf("#") + 1);
  if (!locale.startsWith("de")) return { label: fieldLabel(name), value: fieldText(listing, name) || text };
  return { label: GERMAN[name] ?? fieldLabel(name), value: inGerman(name, text, listing) };
}

function inGerman(name: string, text: string, { advertised, price, currency }: Listing): string {
  const number = (value: number) => value.toLocaleString("de");
  const money = (value: number) =>
    currency ? value.toLocaleString("de", { style: "currency", currency }) : number(value);
  const amount = advertised?.amount ?? price;
  if (["price", "advertised"].includes(name) && amount != null) {
    const period = advertised?.period && `pro ${GERMAN_PERIODS[advertised.period] ?? advertised.period}`;
    return [money(amount), period, advertised?.per_person && "pro Person", advertised?.qualifier]
      .filter(Boolean)
      .join(" ");
  }
  if (MONEY.includes(name)) return money(Number(text));
  if (name.endsWith("_m2")) return `${number(Number(text))} m²`;
  if (name === "available_from") return new Date(text).toLocaleDateString("de", { dateStyle: "long", timeZone: "UTC" });
  return text
    .split(", ")
    .map((part) => GERMAN[part] ?? part)
    .join(", ");
}
