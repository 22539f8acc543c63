import { useParams } from "wouter";

import type { Schemas } from "@/api/client";
import { humanize } from "@/lib/format";
import { Badge, type Tone } from "@/ui";

const TONES: Partial<Record<Schemas["Status"], Tone>> = { published: "accent", pending: "warning", rejected: "danger" };

export function StatusBadge({ status }: { status: Schemas["Status"] }) {
  return <Badge tone={TONES[status]}>{humanize(status)}</Badge>;
}

export function listingHref(id: string): string {
  return `#/listings/${encodeURIComponent(id)}`;
}

/** The id in the address. The router decodes all but the reserved characters, such as the slash of `2027/14`. */
export function useListingId(): string {
  return (useParams().id ?? "").replace(/%(2[346BCF]|3[ABDF]|40)/gi, (code) => decodeURIComponent(code));
}
