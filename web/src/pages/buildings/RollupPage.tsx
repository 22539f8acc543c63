import { useMutation } from "@tanstack/react-query";
import { ListOrdered, Play } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";
import { useParams } from "wouter";

import type { Schemas } from "@/api/client";
import { useAbort } from "@/lib/useAbort";
import { ResultView, VerdictBadge, VERDICTS, type CheckResult, type Verdict } from "@/plan";
import { Button, Card, Empty, Failure, Field, Loaded, Page, Progress } from "@/ui";

import { BACK } from "./BuildingPage";
import { openCheck } from "./checking";
import { SaveReport } from "./ChecksPanel";
import { InputFields } from "./InputFields";
import { fieldsOf, type Inputs } from "./inputs";
import { runRollup, useCheckForms, type CheckForm, type Step } from "./queries";

export function RollupPage() {
  const city = decodeCity(useParams().city ?? "");
  const forms = useCheckForms();
  return (
    <Page title={`Compare buildings in ${city}`} back={BACK}>
      <Loaded query={forms} label="Loading the checks">
        {(forms) => <Rollup key={city} city={city} forms={forms} />}
      </Loaded>
    </Page>
  );
}

// The router leaves reserved characters, such as the slash of "Frankfurt/Oder", encoded.
const decodeCity = (text: string) => text.replace(/%[2-3][\dA-F]/g, decodeURIComponent);

function Rollup({ city, forms }: { city: string; forms: CheckForm[] }) {
  const rollup = fieldsOf(forms.find(({ kind }) => kind === "rollup")?.input_schema ?? {});
  const checks = forms.filter(({ name }) => rollup.find((field) => field.name === "check")?.enum?.includes(name));
  const [check, setCheck] = useState("step_free_route");
  const [inputs, setInputs] = useState<Inputs>({});
  const [worstFirst, setWorstFirst] = useState(false);
  const [steps, setSteps] = useState<Step[]>([]);
  const nextSignal = useAbort();
  const running = useMutation({
    mutationFn() {
      const request = { city, check, inputs, worst_first: worstFirst, language: "en" } as Schemas["RollupRequest"];
      return runRollup(request, (step) => setSteps((steps) => [...steps, step]), nextSignal());
    },
    onMutate: () => setSteps([]),
  });
  const last = steps.at(-1);

  function run(event: FormEvent) {
    event.preventDefault();
    running.mutate();
  }

  return (
    <div className="rollup">
      <Card title="One check on every building">
        <form className="stack" onSubmit={run}>
          <Field label="Check">
            <select
              value={check}
              onChange={({ target }) => {
                setCheck(target.value);
                setInputs({});
              }}
            >
              {checks.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </Field>
          <InputFields
            key={check}
            fields={fieldsOf(checks.find(({ name }) => name === check)?.input_schema ?? {})}
            values={inputs}
            onChange={setInputs}
          />
          <label className="tick">
            <input type="checkbox" checked={worstFirst} onChange={({ target }) => setWorstFirst(target.checked)} />
            Rank those that need attention first
          </label>
          <Button type="submit" variant="primary" icon={Play} busy={running.isPending}>
            Compare
          </Button>
        </form>
      </Card>
      <Card title="Ranking">
        {running.isIdle && (
          <Empty icon={ListOrdered} title="Choose a check">
            It runs on each building in {city} that you may see.
          </Empty>
        )}
        {running.error && <Failure error={running.error} />}
        {running.isPending && (
          <>
            <Progress
              label={last ? `${last.done} of ${last.total} checked` : "Starting…"}
              share={last && last.done / last.total}
            />
            <ul className="stack stack-tight">
              {steps.map(({ building_id, name, verdict }) => (
                <li key={building_id} className="row row-spread">
                  {name} <VerdictBadge verdict={verdict} />
                </li>
              ))}
            </ul>
          </>
        )}
        {running.data && (
          <RollupResult result={running.data}>
            <SaveReport result={running.data} />
          </RollupResult>
        )}
      </Card>
    </div>
  );
}

/** Each finding of a rollup is one building, in order of rank. */
export function RollupResult({ result, children }: { result: CheckResult; children?: ReactNode }) {
  const { check, inputs } = result.inputs as { check: string; inputs: Inputs };
  const shares = (Object.keys(VERDICTS) as Verdict[])
    .map((verdict) => ({ verdict, count: result.findings.filter((found) => found.verdict === verdict).length }))
    .filter(({ count }) => count);
  return (
    <ResultView result={{ ...result, findings: [] }}>
      {children}
      <ul className="rollup-shares">
        {shares.map(({ verdict, count }) => (
          <li key={verdict} data-verdict={verdict} style={{ flexGrow: count }}>
            {count} {VERDICTS[verdict].label.toLowerCase()}
          </li>
        ))}
      </ul>
      <ol className="ranking" aria-label="Buildings by rank">
        {result.findings.map(({ id, subject_id, verdict, values, reliability }, index) => (
          <li key={id}>
            <span className="ranking-place">{index + 1}</span>
            <div>
              <a href={`#/buildings/${subject_id}`} onClick={() => openCheck(subject_id ?? "", check, inputs)}>
                {values.name}
              </a>
              <p className="note">
                {values.summary ?? values.reason} {reliability === "low" && "Reliability is low."}
              </p>
            </div>
            <VerdictBadge verdict={verdict} />
          </li>
        ))}
      </ol>
    </ResultView>
  );
}
