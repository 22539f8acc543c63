import "./runs.css";

import { Hourglass } from "lucide-react";

import { formatCost, formatDuration, formatModel, formatMoment, formatNumber } from "@/lib/format";
import { useParameter } from "@/lib/useParameter";
import { Badge, Card, Empty, Figures, Loaded, Page } from "@/ui";

import { conversationHref, OUTCOMES, titleOf, useRun, type Run } from "./runs";
import { Waterfall } from "./Waterfall";

export function RunPage() {
  const id = useParameter("id");
  const query = useRun(id);
  return (
    <Page title={query.data ? titleOf(query.data) : "Run"} summary={id} back={{ href: "#/runs", label: "Runs" }}>
      <Loaded query={query} label="Loading the run">
        {(run) => (
          <>
            <Totals run={run} />
            <Card flush title="Steps" note="What people and models wrote is not kept with a run">
              {run.steps ? (
                <Waterfall steps={run.steps} />
              ) : (
                <Empty icon={Hourglass} title="The steps are no longer kept">
                  They have expired, or were erased with their conversation.
                </Empty>
              )}
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Totals({ run }: { run: Run }) {
  const { label, tone } = OUTCOMES[run.outcome];
  const { usage } = run;
  return (
    <Card
      title={usage.model_calls > 0 ? formatModel(usage.model) : "No model"}
      note={`${run.caller} · ${formatMoment(run.ended_at)}`}
      actions={<Badge tone={tone}>{label}</Badge>}
    >
      <Figures
        values={{
          Latency: formatDuration(usage.latency_ms),
          "Model calls": formatNumber(usage.model_calls),
          "Tokens in": formatNumber(usage.input_tokens),
          "From cache": formatNumber(usage.cache_read_tokens),
          "Tokens out": formatNumber(usage.output_tokens),
          Cost: formatCost(usage.cost_usd),
        }}
      />
      <p className="run-ids note">
        {run.conversation_id && <a href={conversationHref(run.conversation_id)}>All runs of this conversation</a>}
        {run.trace_id && (
          <span>
            Trace <code>{run.trace_id}</code>
          </span>
        )}
      </p>
    </Card>
  );
}
