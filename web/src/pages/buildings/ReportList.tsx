import type { Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { VerdictBadge } from "@/plan";

export function ReportList({ reports }: { reports: Schemas["ReportHeading"][] }) {
  return (
    <ul className="report-list">
      {reports.map(({ id, title, verdict, summary, building_name, branch, created_at }) => (
        <li key={id}>
          <div className="row row-spread">
            <a href={`#/buildings/reports/${id}`}>{[title, building_name].filter(Boolean).join(": ")}</a>
            <VerdictBadge verdict={verdict} />
          </div>
          <p className="note">
            {formatMoment(created_at)}
            {branch && " · what-if"} · {summary}
          </p>
        </li>
      ))}
    </ul>
  );
}
