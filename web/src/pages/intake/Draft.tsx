import { ClipboardList } from "lucide-react";

import type { Schemas } from "@/api/client";
import { plural } from "@/lib/format";
import { Badge, Empty, Notice, type Tone } from "@/ui";

type Source = Schemas["ShownValue"]["source"];

const SOURCES: Record<Source, [string, Tone]> = {
  broker: ["You said", "accent"],
  master: ["Master data", "info"],
  derived: ["Derived", "neutral"],
  default: ["Default", "warning"],
};

export function SourceBadge({ source }: { source: Source }) {
  const [label, tone] = SOURCES[source];
  return <Badge tone={tone}>{label}</Badge>;
}

export function Draft({ draft }: { draft?: Schemas["DraftView"] }) {
  const fields = Object.entries(draft?.fields ?? {});
  return (
    <>
      <h2 className="desk-head">Draft</h2>
      <div className="desk-scroll stack stack-tight" role="group" aria-label="Values" tabIndex={0}>
        {fields.length === 0 && (
          <Empty icon={ClipboardList} title="No draft open">
            It fills in as you write, and shows where each value came from.
          </Empty>
        )}
        {!!draft?.missing_labels?.length && (
          <Notice tone="warning">Still needed: {draft.missing_labels.join(", ")}</Notice>
        )}
        {!!draft?.waiting && <Notice>{plural(draft.waiting, "more listing")} after this one</Notice>}
        <dl className="calls">
          {fields.map(([name, { label, text, source, basis }]) => (
            <div key={name} className="intake-value">
              <dt className="row row-spread note">
                {label} <SourceBadge source={source} />
              </dt>
              <dd dir="auto">
                {text}
                {source !== "master" && basis && basis !== text && (
                  <small>{source === "broker" ? `“${basis}”` : basis}</small>
                )}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
