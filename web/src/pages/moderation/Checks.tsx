import type { Schemas } from "@/api/client";
import { formatMoney, plural } from "@/lib/format";
import { VERDICTS } from "@/plan";
import { Notice } from "@/ui";

/** The price against comparables, and the record against the floor plan. Neither blocks publishing. */
export function Checks({ pending: { listing, comparison, record_check } }: { pending: Schemas["Pending"] }) {
  const money = (amount: number) => formatMoney(amount, listing.currency);
  const lacking = [!comparison && "too few comparables to check the price", !record_check && "no floor plan"];
  return (
    <>
      {comparison && (
        <Notice tone={comparison.is_unusual ? "warning" : "accent"}>
          The price is {comparison.is_unusual ? "unusual" : "usual"} for {comparison.place}. Of{" "}
          {plural(comparison.listings, "comparable listing")} and {plural(comparison.offers, "collected offer")}, the
          middle half ask {money(comparison.low)} to {money(comparison.high)} for this size.
        </Notice>
      )}
      {record_check && (
        <Notice tone={record_check.verdict === "pass" ? "accent" : "warning"}>
          <a href={`#/buildings/${record_check.building_id}`}>Record check</a>: {VERDICTS[record_check.verdict].label}.{" "}
          {record_check.findings.map(({ text }) => text).join(" ") || record_check.summary}
        </Notice>
      )}
      {lacking.some(Boolean) && <p className="note">Not checked: {lacking.filter(Boolean).join("; ")}.</p>}
    </>
  );
}
