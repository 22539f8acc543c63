import { api, body } from "@/api/client";
import { formatMoney, formatNumber, humanize } from "@/lib/format";
import { shortAddress } from "@/lib/links";

export type Findings = Awaited<ReturnType<typeof loadFindings>>;
export type Offer = Findings["offers"][number];
export type Stats = Findings["stats"][number];
export type Filter = Record<string, unknown>;
type Kind = Pick<Offer, "currency" | "offer_type" | "period">;

const UPLOAD = /^https:\/\/upload\.invalid\/[^/]+\//;

export function loadFindings(session_id: string) {
  return body(api.GET("/api/market/sessions/{session_id}", { params: { path: { session_id } } }));
}

/** Only prices of one kind are ever drawn or ranked together. */
export function kindOf({ currency, offer_type, period }: Kind): string {
  const type = offer_type ? { rent: "Rents", sale: "Sale prices" }[offer_type] : "Prices";
  return [type, period && `per ${period}`, currency && `in ${currency}`].filter(Boolean).join(" ");
}

export function money(amount: number | null | undefined, currency: string | null | undefined): string | undefined {
  return amount == null ? undefined : formatMoney(amount, currency);
}

export const isUpload = (url: string) => UPLOAD.test(url);

export function pageName(url: string): string {
  return isUpload(url) ? decodeURIComponent(url.replace(UPLOAD, "")) : shortAddress(url);
}

/** Each condition in words: `max_price: 2000` becomes "Max price $2,000". */
export function describeFilter({ currency, ...conditions }: Filter): string[] {
  return Object.entries(conditions).flatMap(([name, value]) => {
    if (value == null || (Array.isArray(value) && value.length === 0)) return [];
    if (typeof value === "boolean") return value ? humanize(name) : [];
    if (typeof value !== "number") return `${humanize(name)}: ${[value].flat().join(", ")}`;
    return `${humanize(name)} ${name.includes("price") ? formatMoney(value, currency as string | undefined) : formatNumber(value, 1)}`;
  });
}
