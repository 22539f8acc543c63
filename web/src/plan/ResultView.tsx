import { MapPin } from "lucide-react";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";

import { formatNumber } from "@/lib/format";
import { Button } from "@/ui";

import { numberedFindings, type NumberedFinding } from "./marks";
import type { CheckResult, Finding } from "./types";
import { VERDICTS } from "./Verdict";

const FIRST_FINDINGS = 6;

interface Props {
  result: CheckResult;
  selected?: string;
  /** Without it the result is laid out for reading, with nothing folded away. */
  onSelect?: (id: string | undefined) => void;
  /** Keeps the page from scrolling to the selected finding, where that would push the plan out of sight. */
  staysPut?: boolean;
  /** Shown after the summary. */
  children?: ReactNode;
}

/** All that a check returns, but for its shapes. */
export function ResultView({ result, selected, onSelect, staysPut, children }: Props) {
  const { label, tone, icon: Icon } = VERDICTS[result.verdict];
  const sections = result.sections.filter(({ lines }) => lines.some((line) => !result.to_measure.includes(line)));
  const metrics = Object.entries(result.metrics);
  return (
    <div className="result">
      <div className={`result-verdict tone-${tone}`}>
        <strong>
          <Icon />
          {label}
        </strong>
        <p>{result.summary}</p>
      </div>
      {children}
      <Block title="Findings" shown={result.findings.length}>
        <Findings result={result} selected={selected} onSelect={onSelect} staysPut={staysPut} />
      </Block>
      <Block title="Figures" shown={metrics.length}>
        <dl className="result-metrics">
          {metrics.map(([name, metric], index) => (
            <div key={name}>
              <dt>{metric.label}</dt>
              <dd className="result-value">{metric.shown}</dd>
              <dd className="result-basis">
                <Basis {...metric} above={metrics[index - 1]?.[1].method} />
              </dd>
            </div>
          ))}
        </dl>
      </Block>
      {sections.map(({ title, lines }) => (
        <Block key={title} title={title} shown={lines.length}>
          <Lines lines={lines} />
        </Block>
      ))}
      <Block title="To measure on site" shown={result.to_measure.length}>
        <ul className="result-checklist">
          {result.to_measure.map((line) => (
            <li key={line}>
              <label>
                <input type="checkbox" />
                {line}
              </label>
            </li>
          ))}
        </ul>
      </Block>
      <Block title="Assumptions" shown={result.assumptions.length}>
        <Lines lines={result.assumptions} />
      </Block>
    </div>
  );
}

function Block({ title, shown, children }: { title: string; shown: number; children: ReactNode }) {
  const heading = useId();
  if (!shown) return null;
  return (
    <div className="result-block" role="group" aria-labelledby={heading}>
      <h3 id={heading} className="eyebrow">
        {title}
      </h3>
      {children}
    </div>
  );
}

function Lines({ lines }: { lines: string[] }) {
  return (
    <ul className="result-lines">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

/** `above` is the method of the row before, which is not spelt out again. */
function Basis({ method, reliability, above }: Pick<Finding, "method" | "reliability"> & { above?: string }) {
  return (
    <>
      <span className="result-reliability" data-reliability={reliability}>
        {reliability} reliability
      </span>{" "}
      · {method === above ? "Same method" : method}
    </>
  );
}

function Findings({ result, selected, onSelect, staysPut }: Omit<Props, "children">) {
  const [unfolded, setUnfolded] = useState(!onSelect);
  const findings = numberedFindings(result);
  const shown = findings.filter(({ id, number }) => unfolded || number <= FIRST_FINDINGS || id === selected);
  return (
    <>
      <ol className="result-findings">
        {shown.map((finding, index) => (
          <FindingRow
            key={finding.id}
            finding={finding}
            above={shown[index - 1]?.method}
            current={finding.id === selected}
            onSelect={onSelect}
            staysPut={staysPut}
          />
        ))}
      </ol>
      {onSelect && findings.length > FIRST_FINDINGS && (
        <Button variant="quiet" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? "Show fewer" : `Show all ${formatNumber(findings.length)} findings`}
        </Button>
      )}
    </>
  );
}

interface RowProps extends Pick<Props, "onSelect" | "staysPut"> {
  finding: NumberedFinding;
  above?: string;
  current: boolean;
}

function FindingRow({ finding, above, current, onSelect, staysPut }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current && !staysPut) row.current?.scrollIntoView({ block: "nearest" });
  }, [current, staysPut]);

  const content = (
    <>
      <span className="result-number" data-verdict={finding.verdict}>
        {finding.number}
      </span>
      <span>
        <span className="result-word" data-verdict={finding.verdict}>
          {VERDICTS[finding.verdict].label}.
        </span>{" "}
        {finding.text}
        <span className="result-basis">
          <Basis {...finding} above={above} />
        </span>
      </span>
    </>
  );
  return (
    <li ref={row}>
      {onSelect && finding.shapes.length ? (
        <button
          type="button"
          className="result-finding"
          aria-pressed={current}
          onClick={() => onSelect(current ? undefined : finding.id)}
        >
          {content}
          <MapPin aria-label="Show on the plan" role="img" />
        </button>
      ) : (
        <div className="result-finding">{content}</div>
      )}
    </li>
  );
}
