import "./runs.css";

import { Activity } from "lucide-react";

import { formatCost, formatDuration, formatModel, formatMoment, formatNumber, humanize } from "@/lib/format";
import { useParameter } from "@/lib/useParameter";
import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";
import { Badge, Button, Card, Empty, Field, Figures, Loaded, Page } from "@/ui";

import { AGENTS, formatTokens, OUTCOMES, runHref, titleOf, tokensOf, useRuns, type Filter, type Run } from "./runs";

// Kept, so that coming back from a run finds the same list.
const filtering = personalStore<Filter>("runs", {});
const narrow = (changes: Filter) => filtering.set((filter) => ({ ...filter, ...changes }));

export function RunsPage() {
  const filter = useStore(filtering);
  return (
    <Page title="Runs" summary="Each request to an agent, with its steps, how long it took and what it cost">
      <search className="run-filters">
        <Field label="Agent">
          <select value={filter.agent ?? ""} onChange={({ target }) => narrow({ agent: target.value || undefined })}>
            <option value="">Any</option>
            {AGENTS.map((agent) => (
              <option key={agent} value={agent}>
                {humanize(agent)}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Outcome">
          <select
            value={filter.outcome ?? ""}
            onChange={({ target }) => narrow({ outcome: (target.value || undefined) as Filter["outcome"] })}
          >
            <option value="">Any</option>
            <option value="failed">Any failure</option>
            {Object.entries(OUTCOMES).map(([outcome, { label }]) => (
              <option key={outcome} value={outcome}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      </search>
      <RunList filter={filter} />
    </Page>
  );
}

export function ConversationRunsPage() {
  const conversation = useParameter("conversation");
  return (
    <Page title="Runs of a conversation" summary={conversation} back={{ href: "#/runs", label: "Runs" }}>
      <RunList filter={{ conversation }} />
    </Page>
  );
}

function RunList({ filter }: { filter: Filter }) {
  const query = useRuns(filter);
  const isNarrowed = Object.values(filter).some(Boolean);
  return (
    <Loaded query={query} label="Loading runs">
      {({ pages }) => {
        const runs = pages.flat();
        if (runs.length === 0) {
          return (
            <Empty icon={Activity} title={isNarrowed ? "No run matches" : "No runs yet"}>
              A run appears here as soon as an agent has answered, or a tool has been called.
            </Empty>
          );
        }
        return (
          <>
            {filter.conversation && <Sum runs={runs} isWhole={!query.hasNextPage} />}
            <ul className="card entry-list" aria-label="Runs">
              {runs.map((run) => (
                <Row key={run.id} run={run} />
              ))}
            </ul>
            {query.hasNextPage && (
              <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
                Show older runs
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Sum({ runs, isWhole }: { runs: Run[]; isWhole: boolean }) {
  const sum = (part: (usage: Run["usage"]) => number) => runs.reduce((total, run) => total + part(run.usage), 0);
  const isPriced = runs.every(({ usage }) => usage.cost_usd != null);
  return (
    <Card title={isWhole ? "In all" : "The runs shown"}>
      <Figures
        values={{
          Runs: formatNumber(runs.length),
          "Model calls": formatNumber(sum((usage) => usage.model_calls)),
          Tokens: formatNumber(sum(tokensOf)),
          Cost: formatCost(isPriced ? sum((usage) => usage.cost_usd ?? 0) : null),
        }}
      />
    </Card>
  );
}

function Row({ run }: { run: Run }) {
  const { label, tone } = OUTCOMES[run.outcome];
  const { usage } = run;
  return (
    <li className="run-row">
      <div>
        <span className="row">
          <a href={runHref(run.id)}>{titleOf(run)}</a>
          <Badge tone={tone}>{label}</Badge>
        </span>
        <p className="note">
          <time dateTime={run.ended_at}>{formatMoment(run.ended_at)}</time> · {run.caller}
          {usage.model_calls > 0 && ` · ${formatModel(usage.model)}`}
        </p>
      </div>
      <p className="run-figures">
        <span>{formatDuration(usage.latency_ms)}</span>
        <span>{formatTokens(usage)}</span>
        <span>{formatCost(usage.cost_usd)}</span>
      </p>
    </li>
  );
}
