import { useState } from "react";

import type { Schemas } from "@/api/client";
import { PlanView, ResultView } from "@/plan";

/** A cited measurement, drawn on the plan as it was then. */
export function Measured({ building, result }: Schemas["Drawing"]) {
  const [selected, setSelected] = useState<string>();
  return (
    <div className="source-plan stack">
      <PlanView building={building} result={result} selected={selected} onSelect={setSelected} />
      <ResultView result={result} selected={selected} onSelect={setSelected} />
    </div>
  );
}
