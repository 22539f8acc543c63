import { MapPin } from "lucide-react";
import { useEffect, useRef, useState } from "react";

import { BeforeAndAfter, PlanView, ResultView } from "@/plan";
import { Button, Card, Empty, Loaded } from "@/ui";

import { RollupResult } from "../buildings/RollupPage";
import { Comparison } from "./Comparison";
import { usePlanOf } from "./usePlanOf";
import {
  checksOf,
  mostTelling,
  resultOf,
  ROLLUP,
  rollupOf,
  subjectOf,
  type Cited,
  type Result,
  type Workspace,
} from "./workspace";

interface Props {
  workspace: Workspace;
  /** What the person asked to see. Until they do, the most telling result is open. */
  shown?: Cited;
  onShow: (cited: Cited) => void;
}

export function Findings({ workspace, shown, onShow }: Props) {
  const detail = useRef<HTMLElement>(null);
  const result = shown?.result ?? mostTelling(workspace);
  const rollup = result?.tool === ROLLUP ? result : rollupOf(workspace);

  useEffect(() => {
    // Someone who is moving along the tabs stays there.
    if (!shown || document.activeElement?.role === "tab") return;
    detail.current?.focus({ preventScroll: true });
    detail.current?.scrollIntoView({ block: "start" });
  }, [shown]);

  if (!result)
    return (
      <Empty icon={MapPin} title="No findings yet">
        They appear here, drawn on the floor plan, as the checks finish.
      </Empty>
    );
  return (
    <>
      {workspace.ranking.length > 0 && checksOf(workspace).length * workspace.focus.length > 1 && (
        <Card flush title={workspace.focus.length > 1 ? "Comparison" : "Results"}>
          <Comparison workspace={workspace} current={result} onShow={onShow} />
        </Card>
      )}
      {result !== rollup && (
        <section
          ref={detail}
          className="detail stack"
          tabIndex={-1}
          aria-label={`${result.title}, ${subjectOf(workspace, result.building_id)?.name}`}
        >
          <Detail key={result.id} workspace={workspace} result={result} asked={shown} />
        </section>
      )}
      {rollup && (
        <section ref={result === rollup ? detail : undefined} tabIndex={-1} lang={workspace.language}>
          <Card title={rollup.title}>
            <RollupResult result={rollup} />
          </Card>
        </section>
      )}
    </>
  );
}

function Detail({ workspace, result, asked }: { workspace: Workspace; result: Result; asked?: Cited }) {
  const [view, setView] = useState({ asked, selected: asked?.finding?.id, earlier: false });
  if (view.asked !== asked) setView({ asked, selected: asked?.finding?.id, earlier: false });
  const select = (selected?: string) => setView({ ...view, selected });

  const before = resultOf(workspace, result.before_id);
  const drawn = view.earlier && before ? before : result;
  const building = usePlanOf(drawn);
  const drawing = useRef<HTMLDivElement>(null);
  const finding = drawn.findings.find(({ id }) => id === view.selected);
  const version = drawn.branch ? "What-if" : "As built";

  return (
    <>
      <div className="row row-spread">
        <div>
          <h2 className="display">{subjectOf(workspace, result.building_id)?.name}</h2>
          <p className="note">
            {result.title} · {version}
            {drawn.remembered && " · From an earlier check of the same plan"}
          </p>
        </div>
        {before && (
          <div className="row" role="group" aria-label="Version of the plan">
            {[true, false].map((earlier) => (
              <Button
                key={String(earlier)}
                variant="chip"
                aria-pressed={view.earlier === earlier}
                onClick={() => setView({ ...view, earlier })}
              >
                {earlier ? "Before" : "After"}
              </Button>
            ))}
          </div>
        )}
      </div>
      {before && <BeforeAndAfter label="With the change" before={before} after={result} />}
      <div className="detail-body">
        <div ref={drawing} className="detail-plan">
          <Loaded query={building} label="Loading the plan">
            {(building) => (
              <PlanView building={building} result={drawn} selected={view.selected} onSelect={select}>
                <p className="plan-caption note" lang={workspace.language}>
                  {finding?.text ?? drawn.summary}
                </p>
              </PlanView>
            )}
          </Loaded>
        </div>
        <div className="card detail-result" lang={workspace.language}>
          <ResultView
            result={drawn}
            selected={view.selected}
            staysPut
            onSelect={(id) => {
              select(id);
              if (id) drawing.current?.scrollIntoView({ block: "nearest" });
            }}
          />
        </div>
      </div>
    </>
  );
}
