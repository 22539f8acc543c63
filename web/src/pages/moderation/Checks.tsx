import "./moderation.css";

import type { Schemas } from "@/api/client";
import { formatMoney, plural } from "@/lib/format";
import { VerdictBadge, VERDICTS } from "@/plan";
import { Notice } from "@/ui";

type Pending = Schemas["Pending"];

/** The price against comparables, and the record against the floor plan. Neither blocks publishing. */
export function Checks({ pending: { listing, comparison, record_check } }: { pending: Pending }) {
  const money = (amount: number) => formatMoney(amount, listing.currency);
  const lacking = [
    !comparison && "the price, for want of comparables",
    !record_check && "the record, for want of a floor plan",
  ];
  return (
    <>
      {comparison && (
        <Notice tone={comparison.is_unusual ? "warning" : "accent"}>
          The price is {comparison.is_unusual ? "unusual" : "usual"} for {comparison.place}. Of {basisOf(comparison)},
          the middle half ask {money(comparison.low)} to {money(comparison.high)} for this size.
        </Notice>
      )}
      {record_check && <RecordCheck result={record_check} />}
      {lacking.some(Boolean) && <p className="note">Not checked: {lacking.filter(Boolean).join("; ")}.</p>}
    </>
  );
}

function basisOf({ listings, offers }: NonNullable<Pending["comparison"]>): string {
  const counted = [
    listings > 0 && plural(listings, "comparable listing"),
    offers > 0 && plural(offers, "collected offer"),
  ];
  return counted.filter(Boolean).join(" and ");
}

function RecordCheck({ result }: { result: NonNullable<Pending["record_check"]> }) {
  const { label, tone } = VERDICTS[result.verdict];
  return (
    <Notice tone={tone === "danger" ? "warning" : tone}>
      <a href={`#/buildings/${result.building_id}`}>Record check</a>: {label}.{" "}
      {result.findings.length === 0 && result.summary}
      <ul className="record-findings">
        {result.findings.map(({ id, verdict, text }) => (
          <li key={id}>
            <VerdictBadge verdict={verdict} />
            <span>{text}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
