import type { Schemas } from "@/api/client";
import { humanize } from "@/lib/format";

type Listing = Schemas["Listing"];
export type Value = string | number | boolean | string[] | null | undefined;

export interface FieldSpec {
  name: string;
  kind?: "number" | "integer" | "date" | "lines" | "prose" | "flag";
  label?: string;
  hint?: string;
  choices?: readonly string[];
  required?: boolean;
}

export const STATUSES = ["published", "pending", "sold", "let", "withdrawn", "rejected"] as const;

export const SECTIONS: Record<string, FieldSpec[]> = {
  Offer: [
    { name: "title", required: true },
    { name: "status", choices: STATUSES, required: true },
    { name: "offer_type", choices: ["sale", "rent"], required: true },
    { name: "price", kind: "number", hint: "total, or per month" },
    { name: "currency", required: true },
    { name: "deposit", kind: "number" },
    { name: "service_charge", kind: "number", hint: "per month" },
    { name: "heating_cost", kind: "number", hint: "per month" },
    { name: "total_rent", kind: "number", hint: "emptied if a part changes" },
    { name: "commission" },
    { name: "available_from", kind: "date" },
    { name: "availability", hint: "in words" },
  ],
  Place: [
    { name: "address" },
    { name: "locality" },
    { name: "postcode" },
    { name: "city" },
    { name: "country", hint: "such as DE" },
  ],
  Property: [
    { name: "family", choices: ["home", "office", "retail", "land", "industrial"], required: true },
    { name: "property_type" },
    { name: "area_m2", kind: "number", label: "Area in m²" },
    { name: "plot_m2", kind: "number", label: "Plot in m²" },
    { name: "rooms", kind: "number" },
    { name: "bedrooms", kind: "number" },
    { name: "bathrooms", kind: "number" },
    { name: "floor", kind: "integer" },
    { name: "total_floors", kind: "integer" },
    { name: "year_built", kind: "integer" },
    { name: "furnishing", choices: ["furnished", "semi_furnished", "unfurnished"] },
    { name: "pets", choices: ["yes", "no", "on_request"] },
    { name: "heating" },
    { name: "energy_class" },
    { name: "tenure" },
    { name: "council_tax_band" },
  ],
  Wording: [
    { name: "description", kind: "prose" },
    { name: "features", kind: "lines", hint: "one per line" },
    { name: "lacks", kind: "lines", label: "Does not have", hint: "one per line" },
  ],
};

export type Group = "details" | "private";

export function keyedFields(listing: Listing, group: Group): FieldSpec[] {
  return Object.entries(listing[group] ?? {}).map(([key, value]) => {
    const name = `${group}.${key}`;
    if (typeof value === "boolean") return { name, kind: "flag", choices: ["yes", "no"] };
    if (typeof value === "number") return { name, kind: "number" };
    return { name, kind: Array.isArray(value) ? "lines" : value.includes("\n") ? "prose" : undefined };
  });
}

export function labelOf(name: string): string {
  const known = Object.values(SECTIONS).flat();
  return known.find((field) => field.name === name)?.label ?? humanize(name.replace(/^(details|private)\./, ""));
}

export function valueIn(listing: Listing, name: string): Value {
  const [, group, key = ""] = /^(details|private)\.(.+)$/.exec(name) ?? [];
  return group ? listing[group as Group]?.[key] : (listing[name as keyof Listing] as Value);
}

export function asText(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

export function asValue(text: string, { kind }: FieldSpec): Value {
  const trimmed = text.trim();
  if (!trimmed) return null;
  if (kind === "flag") return trimmed === "yes";
  if (kind === "lines") return trimmed.split(/\s*\n\s*/);
  return kind === "number" || kind === "integer" ? Number(trimmed) : trimmed;
}
