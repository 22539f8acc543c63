import type { ReactNode } from "react";

import type { Schemas } from "@/api/client";
import { formatNumber, humanize, plural } from "@/lib/format";
import { Disclosure, Figures, Notice } from "@/ui";

import { labelOf } from "../catalogue/fields";
import { listingHref } from "../listing/status";

const SHOWN_AT_ONCE = 3;

export function Report({ report }: { report: Schemas["AbridgedReport"] }) {
  const { rejected = [], renamed = [], kept_edits = [], warnings = [] } = report;
  const reasons = rejected.map(
    ({ row, line, id, reason }) => `Row ${line ?? row}${id ? ` (${id})` : ""}: ${forThePage(reason)}`,
  );
  return (
    <>
      <Figures
        values={{
          New: formatNumber(report.imported),
          Updated: formatNumber(report.updated),
          Unchanged: formatNumber(report.unchanged),
          Withdrawn: formatNumber(report.withdrawn),
          Rejected: formatNumber(report.rejected_count),
        }}
      />
      {reasons.length > 0 && (
        <Notice tone="warning">
          {reasons.slice(0, SHOWN_AT_ONCE).map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning}>{forThePage(warning)}</Notice>
      ))}
      {(reasons.length > SHOWN_AT_ONCE || renamed.length > 0 || kept_edits.length > 0) && (
        <div className="import-lists">
          <Listed
            summary={plural(report.rejected_count, "rejected row")}
            total={report.rejected_count}
            items={reasons.length > SHOWN_AT_ONCE ? reasons : []}
          />
          <Listed
            summary={`${plural(report.renamed_count, "id")} that another source has`}
            total={report.renamed_count}
            items={renamed.map(({ feed_id, id }) => `${feed_id} becomes ${id}`)}
          />
          <Listed
            summary={`${plural(report.kept_edits_count, "listing")} where an edit overrules the feed`}
            total={report.kept_edits_count}
            items={kept_edits.map(({ id, fields }) => (
              <>
                <a href={listingHref(id)}>{id}</a>: {fields.map(labelOf).join(", ")}
              </>
            ))}
          />
        </div>
      )}
    </>
  );
}

/** The server names the option that settles a question as the command line spells it. */
function forThePage(message: string): string {
  return message
    .replace(/\b([Pp])ass --map\b/g, (_, initial) => `${initial === "P" ? "Use" : "use"} “Columns”`)
    .replace(/\b([Pp])ass --(?=[a-z])/g, (_, initial) => `${initial === "P" ? "Set" : "set"} --`)
    .replace(/(?<=^|\s)--([a-z][a-z-]+)/g, (_, option: string) => `“${humanize(option.replace("-type", ""))}”`);
}

function Listed({ summary, total, items }: { summary: string; total: number; items: ReactNode[] }) {
  if (!items.length) return null;
  return (
    <Disclosure summary={summary}>
      {items.map((item, index) => (
        <p key={index}>{item}</p>
      ))}
      {total > items.length && <p className="note">And {formatNumber(total - items.length)} more.</p>}
    </Disclosure>
  );
}
