import { useIsFetching } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { useState } from "react";
import { useParams } from "wouter";

import { plural } from "@/lib/format";
import { BeforeAndAfter, PlanSheets, ResultView } from "@/plan";
import { Button, Loaded, Page, Wordmark } from "@/ui";

import { describeInputs, fieldsOf } from "../buildings/inputs";
import { useCheckForms } from "../buildings/queries";
import { RollupResult } from "../buildings/RollupPage";
import { Answer } from "./Answer";
import { Comparison } from "./Comparison";
import { useWorkspace } from "./turns";
import { usePlanOf } from "./usePlanOf";
import { cellsOf, mostTelling, resultOf, rollupOf, subjectOf, type Result, type Workspace } from "./workspace";

export function InvestigationReport() {
  const { id = "" } = useParams();
  const { query } = useWorkspace(id);
  const drawing = useIsFetching({ queryKey: ["building"] }) > 0;
  return (
    <Page
      title="Report"
      back={{ href: `#/investigator/${id}`, label: "Investigation" }}
      actions={
        query.data && (
          <Button variant="primary" icon={Printer} busy={drawing} onClick={() => print()}>
            Print
          </Button>
        )
      }
    >
      <Loaded query={query} label="Loading the report">
        {(workspace) => <Paper workspace={workspace} />}
      </Loaded>
    </Page>
  );
}

function Paper({ workspace }: { workspace: Workspace }) {
  const { need, title, messages, ranking, language } = workspace;
  const ranked = ranking.map(({ building_id }) => building_id);
  const [inFull, setInFull] = useState([ranked[0], mostTelling(workspace)?.building_id]);
  const answer = messages.findLast(({ cites }) => cites.length);
  const asked = answer && messages.slice(0, messages.indexOf(answer)).findLast(({ role }) => role === "person");
  const rollup = rollupOf(workspace);
  const facts = {
    Printed: new Date().toLocaleDateString("en-GB", { dateStyle: "long" }),
    Scope: workspace.focus.length > 0 && plural(workspace.focus.length, "building"),
    "Last asked": asked?.text !== need && asked?.text,
  };

  return (
    <>
      {ranked.length > 1 && (
        <div className="report-choice row" role="group" aria-label="Buildings to print in full">
          <span className="note">Print in full, with drawings:</span>
          {ranked.map((id) => (
            <Button
              key={id}
              variant="chip"
              aria-pressed={inFull.includes(id)}
              onClick={() => setInFull(inFull.includes(id) ? inFull.filter((other) => other !== id) : [...inFull, id])}
            >
              {subjectOf(workspace, id)?.name}
            </Button>
          ))}
        </div>
      )}
      <article className="card paper report">
        <header>
          <div>
            <p className="eyebrow">Investigation</p>
            <h2 className="display" lang={language} dir="auto">
              {need || title}
            </h2>
          </div>
          <Wordmark />
        </header>
        <dl className="paper-facts">
          {Object.entries(facts).map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt className="note">{label}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        {ranked.length > 0 && <Comparison workspace={workspace} />}
        <div className="stack" lang={language}>
          {answer && <Answer workspace={workspace} message={answer} />}
          {rollup && <RollupResult result={rollup} />}
        </div>
        {ranked
          .filter((id) => inFull.includes(id))
          .flatMap((id) => cellsOf(workspace, id))
          .map(({ result }) => result && <Sheet key={result.id} workspace={workspace} result={result} />)}
        <footer className="note">
          Computed from the plans, not measured on site. It is no survey and no certificate. Door swings and stair
          treads are drawn by convention.
        </footer>
      </article>
    </>
  );
}

function Sheet({ workspace, result }: { workspace: Workspace; result: Result }) {
  const building = usePlanOf(result);
  const before = resultOf(workspace, result.before_id);
  const form = useCheckForms().data?.find(({ name }) => name === result.tool);
  const inputs = describeInputs(fieldsOf(form?.input_schema ?? {}), result.inputs, building.data);
  const version = `Revision ${result.revision} (${result.branch ? "what-if, not the plan as built" : "as built"})`;
  return (
    <section className="report-sheet stack">
      <div>
        <h2 className="display">
          {subjectOf(workspace, result.building_id)?.name}: {result.title}
        </h2>
        <p className="note">{[version, ...inputs.map((pair) => pair.join(": "))].join(" · ")}</p>
      </div>
      <div lang={workspace.language}>
        <ResultView result={result}>
          {before && <BeforeAndAfter label="With the change" before={before} after={result} />}
          <Loaded query={building} label="Loading the plan">
            {(building) => <PlanSheets building={building} result={result} />}
          </Loaded>
        </ResultView>
      </div>
    </section>
  );
}
