import { ArrowRight } from "lucide-react";

import type { CheckResult } from "./types";
import { VerdictBadge } from "./Verdict";

/** What a what-if changes in a result: its verdict, and each figure that differs. */
export function BeforeAndAfter({ label, before, after }: { label: string; before: CheckResult; after: CheckResult }) {
  const changed = Object.entries(after.metrics).filter(([name, { shown }]) => before.metrics[name]?.shown !== shown);
  return (
    <dl className="what-if" aria-label="Before and after">
      <div>
        <dt>{label}</dt>
        <dd>
          <VerdictBadge verdict={before.verdict} /> <ArrowRight role="img" aria-label="becomes" />{" "}
          <VerdictBadge verdict={after.verdict} />
        </dd>
      </div>
      {changed.map(([name, { label, shown }]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            {before.metrics[name]?.shown ?? "–"} <ArrowRight role="img" aria-label="becomes" /> <strong>{shown}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}
