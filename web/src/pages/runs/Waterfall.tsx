import { Bot, Cog, ShieldCheck, Sparkles, Wrench, type LucideIcon } from "lucide-react";
import type { CSSProperties } from "react";

import { formatCost, formatDuration, formatModel, humanize } from "@/lib/format";
import { Badge } from "@/ui";

import { formatTokens, OUTCOMES, type Step } from "./runs";

const KINDS: Record<Step["kind"], { label: string; icon: LucideIcon }> = {
  agent: { label: "Agent", icon: Bot },
  model: { label: "Model call", icon: Sparkles },
  tool: { label: "Tool", icon: Wrench },
  guard: { label: "Guard", icon: ShieldCheck },
  step: { label: "Step", icon: Cog },
};

interface Nested {
  step: Step;
  depth: number;
}

/** Each step is followed by its own, so lanes that ran side by side stay apart. */
function nested(steps: Step[], parent?: string, depth = 0): Nested[] {
  return steps
    .filter((step) => (step.parent_id ?? undefined) === parent)
    .flatMap((step) => [{ step, depth }, ...nested(steps, step.id, depth + 1)]);
}

export function Waterfall({ steps }: { steps: Step[] }) {
  const total = steps[0]?.duration_ms || 1;
  return (
    <ol className="waterfall" aria-label="Steps">
      {nested(steps).map(({ step, depth }) => (
        <Line key={step.id} step={step} depth={depth} total={total} />
      ))}
    </ol>
  );
}

function Line({ step, depth, total }: Nested & { total: number }) {
  const { label, icon: Icon } = KINDS[step.kind];
  const outcome = OUTCOMES[step.outcome];
  const place = { "--depth": depth, "--start": step.start_ms / total, "--share": step.duration_ms / total };
  const isHosted = step.usage && step.usage.model !== "builtin";
  return (
    <li data-kind={step.kind} data-failed={outcome.failed} aria-level={depth + 1} style={place as CSSProperties}>
      <span className="waterfall-name">
        <Icon aria-hidden={false} role="img" aria-label={label} />
        <span>
          <Name step={step} />{" "}
          {(outcome.failed || step.outcome === "asked") && <Badge tone={outcome.tone}>{outcome.label}</Badge>}
          {isHosted && step.usage && (
            <span className="note">
              {formatTokens(step.usage)} · {formatCost(step.usage.cost_usd)}
            </span>
          )}
          {step.detail && <span className="note">{step.detail}</span>}
        </span>
      </span>
      <span className="waterfall-track" role="img" aria-label={`Began after ${formatDuration(step.start_ms)}`}>
        <span />
      </span>
      <span className="waterfall-time">{formatDuration(step.duration_ms)}</span>
    </li>
  );
}

function Name({ step: { kind, name } }: { step: Step }) {
  if (kind === "tool") return <code>{name}</code>;
  return kind === "model" ? formatModel(name) : humanize(name);
}
