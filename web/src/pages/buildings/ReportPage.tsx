import "./report.css";

import { Printer, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation, useParams } from "wouter";

import type { Schemas } from "@/api/client";
import { PlanSheets, ResultView } from "@/plan";
import { Button, Confirm, IconButton, Loaded, Page, Wordmark } from "@/ui";

import { BACK } from "./BuildingPage";
import { SOURCES } from "./DetailsPanel";
import { describeInputs, fieldsOf, type Inputs } from "./inputs";
import { deleteReport, useCheckForms, useReport } from "./queries";
import { RollupResult } from "./RollupPage";

export function ReportPage() {
  const { id = "" } = useParams();
  const [, navigate] = useLocation();
  const report = useReport(id);
  const [deleting, setDeleting] = useState(false);
  const building = report.data?.building;
  const back = building ? { href: `#/buildings/${building.id}`, label: building.name } : BACK;

  async function remove() {
    await deleteReport(id);
    navigate(back.href.slice(1), { replace: true });
  }

  return (
    <Page
      title={report.data ? `Report: ${report.data.title}` : "Report"}
      back={back}
      actions={
        report.data && (
          <>
            <IconButton icon={Trash2} label="Delete report" onClick={() => setDeleting(true)} />
            <Button variant="primary" icon={Printer} onClick={() => print()}>
              Print
            </Button>
          </>
        )
      }
    >
      <Loaded query={report} label="Loading the report">
        {(report) => <Paper report={report} />}
      </Loaded>
      {deleting && (
        <Confirm title="Delete this report?" action="Delete it" onConfirm={remove} onClose={() => setDeleting(false)}>
          The building and its plan stay as they are.
        </Confirm>
      )}
    </Page>
  );
}

function Paper({ report }: { report: Schemas["Report"] }) {
  const { result, building, created_at, language } = report;
  const tool = building ? result.tool : result.inputs.check;
  const form = useCheckForms().data?.find(({ name }) => name === tool);
  const inputs = building ? result.inputs : (result.inputs.inputs as Inputs);
  const version = building?.branch ? "what-if, not the plan as built" : "as built";
  const facts = [
    ["Checked", new Date(created_at).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" })],
    building
      ? ["Plan", `${SOURCES[building.plan.source]}, revision ${building.revision} (${version})`]
      : ["Check", form?.title],
    ...(building?.listing_id ? [["Listing", building.listing_id]] : []),
    ...describeInputs(fieldsOf(form?.input_schema ?? {}), inputs, building),
  ];
  return (
    <article className="card paper">
      <header>
        <div>
          <p className="eyebrow">{result.title}</p>
          <h2 className="display">
            {building ? [building.name, building.city].filter(Boolean).join(", ") : String(result.inputs.city)}
          </h2>
        </div>
        <Wordmark />
      </header>
      <dl className="paper-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="note">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div lang={language}>
        {building ? (
          <ResultView result={result}>
            <PlanSheets building={building} result={result} />
          </ResultView>
        ) : (
          <RollupResult result={result} />
        )}
      </div>
      <footer className="note">
        Computed from the plan, not measured on site. It is no survey and no certificate. Door swings and stair treads
        are drawn by convention.
      </footer>
    </article>
  );
}
