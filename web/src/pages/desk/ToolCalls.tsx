import { CircleAlert, ShieldAlert, ShieldCheck, Workflow, Wrench } from "lucide-react";
import { useEffect, useRef } from "react";

import { formatCost, formatDuration, formatNumber, plural } from "@/lib/format";
import { useMay } from "@/shell/session";
import { CodeBlock, Disclosure, Empty, Loading } from "@/ui";

import { runHref } from "../runs/runs";
import { isPending, type Check, type Exchange, type Result, type Step } from "./conversation";

export function ToolCalls({ exchanges }: { exchanges: Exchange[] }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [exchanges]);

  return (
    <>
      <div className="desk-head">
        <h2>Tool calls</h2>
      </div>
      <div ref={list} className="desk-scroll stack">
        {exchanges.length === 0 && (
          <Empty icon={Workflow} title="No calls yet">
            Each step behind a reply appears here, with its arguments and its result.
          </Empty>
        )}
        {exchanges.map((exchange) => (
          <div key={exchange.id} className="stack stack-tight">
            <h3 className="calls-inquiry note">{exchange.inquiry}</h3>
            <div className="calls">
              {exchange.activity.map((event, index) =>
                event.kind === "trace" ? (
                  <Call key={index} step={event.data} />
                ) : (
                  <Guard key={index} check={event.data} />
                ),
              )}
            </div>
            {isPending(exchange) && <Loading label="Working" />}
            {exchange.result && <Spent result={exchange.result} />}
          </div>
        ))}
      </div>
    </>
  );
}

function Call({ step }: { step: Step }) {
  const gist = Object.values(step.arguments).filter((value) => typeof value === "string");
  const summary = (
    <>
      {step.error ? (
        <CircleAlert className="calls-failed" aria-hidden={false} role="img" aria-label="Failed" />
      ) : (
        <Wrench className="calls-icon" />
      )}
      <span className="calls-name">
        <code>{step.tool}</code>
        <span>{gist.join(" · ")}</span>
      </span>
      <span className="calls-small">{formatDuration(step.duration_ms)}</span>
    </>
  );
  const outcome = step.error ? "Error" : "Result";
  return (
    <Disclosure summary={summary}>
      <h4 className="eyebrow">Arguments</h4>
      <CodeBlock label="Arguments" value={step.arguments} />
      <h4 className="eyebrow">{outcome}</h4>
      <CodeBlock label={outcome} value={step.error ?? step.result} />
    </Disclosure>
  );
}

function Guard({ check }: { check: Check }) {
  if (check.passed)
    return (
      <p className="calls-guard">
        <ShieldCheck />
        Citations, figures and promises checked
      </p>
    );
  return (
    <Disclosure
      summary={
        <>
          <ShieldAlert className="calls-failed" />A draft was held back
        </>
      }
    >
      {check.faults.map((fault, index) => (
        <p key={index}>{fault}</p>
      ))}
    </Disclosure>
  );
}

function Spent({ result: { usage, run_id } }: { result: Result }) {
  const may = useMay();
  if (!usage) return null;
  const tokens = usage.input_tokens + usage.output_tokens;
  const parts = [
    formatDuration(usage.latency_ms),
    plural(usage.model_calls, "model call"),
    `${formatNumber(tokens)} tokens`,
    formatCost(usage.cost_usd),
  ];
  const spent = parts.join(" · ");
  return <p className="calls-small">{run_id && may("staff") ? <a href={runHref(run_id)}>{spent}</a> : spent}</p>;
}
