import type { Schemas } from "@/api/client";
import { useParameter } from "@/lib/useParameter";
import { humanize } from "@/lib/format";
import { Badge, type Tone } from "@/ui";

const TONES: Partial<Record<Schemas["Status"], Tone>> = { published: "accent", pending: "warning", rejected: "danger" };

export function StatusBadge({ status }: { status: Schemas["Status"] }) {
  return <Badge tone={TONES[status]}>{humanize(status)}</Badge>;
}

export function listingHref(id: string): string {
  return `#/listings/${encodeURIComponent(id)}`;
}

/** The id in the address, which may have a slash, as `2027/14` does. */
export function useListingId(): string {
  return useParameter("id");
}
