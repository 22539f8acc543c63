import { useMutation, type UseQueryResult } from "@tanstack/react-query";
import { ArrowLeft, FileText, Play, SlidersHorizontal } from "lucide-react";
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from "react";
import { useLocation } from "wouter";

import { BeforeAndAfter, ResultView, type CheckResult } from "@/plan";
import { Button, Failure, IconButton, Loaded, Progress } from "@/ui";

import { ask, useChecking } from "./checking";
import { CheckList, entryOf } from "./CheckList";
import { InputFields } from "./InputFields";
import { describeInputs, fieldsOf } from "./inputs";
import {
  PAID_CHECK,
  saveReport,
  useBuilding,
  useCheckForms,
  useResult,
  type Asked,
  type CheckForm,
  type Stored,
} from "./queries";

interface Props {
  building: Stored;
  result: UseQueryResult<CheckResult>;
  selected?: string;
  onSelect: (id: string | undefined) => void;
}

export function ChecksPanel(props: Props) {
  const { open, update } = useChecking(props.building.id);
  const forms = useCheckForms();
  const panel = useRef<HTMLElement>(null);

  // The button that was pressed leaves the page, and would take the focus with it.
  function turnTo(form?: CheckForm) {
    const atOnce = form && form.name !== PAID_CHECK && !fieldsOf(form.input_schema).length;
    update({ open: form?.name, asked: atOnce ? ask(form.name, {}) : undefined });
    panel.current?.focus({ preventScroll: true });
  }

  return (
    <section ref={panel} tabIndex={-1} className="stack" aria-label="Checks">
      <Loaded query={forms} label="Loading the checks">
        {(all) => {
          const form = all.find(({ name }) => name === open);
          if (form) return <Check key={form.name} form={form} onBack={() => turnTo()} {...props} />;
          return <CheckList forms={all.filter(({ kind }) => kind === "check")} onPick={turnTo} />;
        }}
      </Loaded>
    </section>
  );
}

function Check({
  form,
  onBack,
  building,
  result,
  selected,
  onSelect,
}: Props & { form: CheckForm; onBack: () => void }) {
  const { asked, update } = useChecking(building.id);
  const [values, setValues] = useState(asked?.inputs ?? {});
  const [changing, setChanging] = useState(false);
  const head = useRef<HTMLDivElement>(null);
  const fields = fieldsOf(form.input_schema);
  const shown = changing ? undefined : result.data;
  const hasResult = !!shown;

  useEffect(() => {
    head.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) head.current?.closest("section")?.focus({ preventScroll: true });
  }, [hasResult]);

  function run(event: FormEvent) {
    event.preventDefault();
    setChanging(false);
    update({ asked: ask(form.name, values) });
  }

  return (
    <>
      <div ref={head} className="check-head">
        <IconButton icon={ArrowLeft} label="All checks" onClick={onBack} />
        <div>
          <h2>{form.title}</h2>
          <p className="note">
            {(shown &&
              describeInputs(fields, asked?.inputs ?? {}, building)
                .map((pair) => pair.join(": "))
                .join(" · ")) ||
              entryOf(form)[2]}
          </p>
        </div>
      </div>
      <p className="visually-hidden" role="status">
        {shown?.summary}
      </p>
      {shown ? (
        <ResultView result={shown} selected={selected} onSelect={onSelect}>
          {asked && building.branch && form.name !== PAID_CHECK && <AgainstAsBuilt result={shown} asked={asked} />}
          <SaveReport result={shown}>
            {fields.length > 0 && (
              <Button icon={SlidersHorizontal} onClick={() => setChanging(true)}>
                Change inputs
              </Button>
            )}
          </SaveReport>
        </ResultView>
      ) : (
        <form className="stack" onSubmit={run}>
          <InputFields fields={fields} building={building} values={values} onChange={setValues} />
          {result.error && <Failure error={result.error} />}
          {result.isFetching && <Progress label="Measuring the plan…" />}
          <Button type="submit" variant="primary" icon={Play} busy={result.isFetching}>
            Run check
          </Button>
        </form>
      )}
    </>
  );
}

export function SaveReport({ result, children }: { result: CheckResult; children?: ReactNode }) {
  const [, navigate] = useLocation();
  const saving = useMutation({ mutationFn: saveReport });
  return (
    <>
      <div className="row">
        {children}
        <Button
          icon={FileText}
          busy={saving.isPending}
          onClick={() => saving.mutate(result, { onSuccess: (id) => navigate(`/buildings/reports/${id}`) })}
        >
          Save as report
        </Button>
      </div>
      {saving.error && <Failure error={saving.error} />}
    </>
  );
}

/** What a what-if changes in a result. */
function AgainstAsBuilt({ result, asked }: { result: CheckResult; asked: Asked }) {
  const before = useResult(useBuilding(result.building_id).data, asked).data;
  return before && <BeforeAndAfter label="Against the plan as built" before={before} after={result} />;
}
