import { useEffect, useRef } from "react";

import { plural } from "@/lib/format";
import { Card, Disclosure, Prose } from "@/ui";

import type { Findings } from "./offers";

export function Report({ exchanges, tools }: { exchanges: Findings["exchanges"]; tools: string[] }) {
  const [question, report = ""] = exchanges.at(-1) ?? [];
  const earlier = exchanges.slice(0, -1).reverse();
  const text = useRef<HTMLDivElement>(null);

  // On a phone the report lies below the fold, where nobody would see it arrive.
  useEffect(() => {
    text.current?.querySelector("p")?.scrollIntoView({ block: "nearest" });
  }, [report]);

  return (
    <Card title="Report" note={question}>
      <div ref={text} className="report" aria-live="polite">
        <Prose text={report} />
      </div>
      {tools.length > 0 && <p className="report-tools note">{tools.join(" → ")}</p>}
      {earlier.length > 0 && (
        <div className="report-earlier">
          <Disclosure summary={plural(earlier.length, "earlier question")}>
            {earlier.map(([asked, answer = ""], index) => (
              <div key={index}>
                <h3>{asked}</h3>
                <Prose text={answer} />
              </div>
            ))}
          </Disclosure>
        </div>
      )}
    </Card>
  );
}
