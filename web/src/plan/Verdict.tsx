import { CircleCheck, CircleHelp, OctagonX, TriangleAlert, type LucideIcon } from "lucide-react";

import { Badge, type Tone } from "@/ui";

import type { Verdict } from "./types";

export const VERDICTS: Record<Verdict, { label: string; tone: Tone; icon: LucideIcon }> = {
  pass: { label: "Pass", tone: "accent", icon: CircleCheck },
  warn: { label: "Caution", tone: "warning", icon: TriangleAlert },
  fail: { label: "Fail", tone: "danger", icon: OctagonX },
  unknown: { label: "Unknown", tone: "info", icon: CircleHelp },
};

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  const { label, tone, icon: Icon } = VERDICTS[verdict];
  return (
    <Badge tone={tone}>
      <Icon />
      {label}
    </Badge>
  );
}
