import { ArrowRight } from "lucide-react";

import { VerdictBadge, VERDICTS } from "@/plan";
import { Badge } from "@/ui";

import {
  cellsOf,
  checksOf,
  OMISSIONS,
  resultOf,
  subjectOf,
  type Cell,
  type Cited,
  type Result,
  type Workspace,
} from "./workspace";

interface Props {
  workspace: Workspace;
  current?: Result;
  /** Without it the table is only for reading. */
  onShow?: (cited: Cited) => void;
}

/** Buildings by checks, the best first. Those without any result come last. */
export function Comparison({ workspace, current, onShow }: Props) {
  const { ranking, focus } = workspace;
  const ids = [...new Set([...ranking.map(({ building_id }) => building_id), ...focus])];
  return (
    <div className="table-scroll" role="group" aria-label="Buildings by check" tabIndex={0}>
      <table className="table comparison">
        <thead>
          <tr>
            <th scope="col">Building</th>
            {checksOf(workspace).map(({ id, title }) => (
              <th key={id} scope="col" lang={workspace.language}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ids.map((id) => {
            const standing = ranking.find(({ building_id }) => building_id === id);
            const subject = subjectOf(workspace, id);
            return (
              <tr key={id}>
                <th scope="row">
                  <span className="comparison-building">
                    {ids.length > 1 && (
                      <span className="comparison-rank" data-verdict={standing?.verdict}>
                        <span className="visually-hidden">Rank </span>
                        {standing?.rank ?? "–"}
                      </span>
                    )}{" "}
                    <span>
                      {subject?.name} {subject?.branch && <Badge tone="info">What-if</Badge>}
                    </span>
                  </span>
                </th>
                {cellsOf(workspace, id).map((cell) => (
                  <td key={cell.tool.id}>
                    <Outcome cell={cell} workspace={workspace} current={current} onShow={onShow} />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Outcome({ cell: { result, omission }, workspace, current, onShow }: Props & { cell: Cell }) {
  if (!result)
    return (
      <span className="note" title={omission?.detail}>
        {omission ? OMISSIONS[omission.reason] : "Not yet"}
      </span>
    );
  const before = resultOf(workspace, result.before_id)?.verdict ?? result.verdict;
  const { label, icon: Icon } = VERDICTS[before];
  const verdicts = (
    <>
      {before !== result.verdict && (
        <span className="comparison-before" data-verdict={before}>
          <Icon role="img" aria-label={label} />
          <ArrowRight role="img" aria-label="becomes" />
        </span>
      )}
      <VerdictBadge verdict={result.verdict} />
    </>
  );
  if (!onShow) return <span className="comparison-cell">{verdicts}</span>;
  return (
    <button
      type="button"
      className="comparison-cell"
      title={result.summary}
      aria-current={result.id === current?.id || result.before_id === current?.id}
      onClick={() => onShow({ result })}
    >
      {verdicts}
      <span className="visually-hidden">
        : {result.title}, {subjectOf(workspace, result.building_id)?.name}
      </span>
    </button>
  );
}
