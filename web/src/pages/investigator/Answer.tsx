import { Fragment } from "react";

import { VERDICTS } from "@/plan";

import { passagesOf, type Line } from "./passages";
import { subjectOf, type Cited, type Message, type Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  message: Message;
  /** Without it the message is plain text, as it is printed. */
  onShow?: (cited: Cited) => void;
}

export function Answer({ workspace, message, onShow }: Props) {
  const { lines, unplaced } = passagesOf(workspace, message);
  // The first line is the answer, unless it is only the first of several buildings.
  const [first, ...rest] = lines.map(({ items }) => items.length > 0);
  const leads = message.cites.length > 0 && !(first && rest.includes(true));

  function chip(cited: Cited) {
    const { result, finding } = cited;
    const { label, tone, icon: Icon } = VERDICTS[(finding ?? result).verdict];
    const about = [result.title, subjectOf(workspace, result.building_id)?.name].filter(Boolean).join(", ");
    return (
      <button
        type="button"
        className={`answer-chip tone-${tone}`}
        lang="en"
        aria-label={`Show ${about}: ${label}`}
        onClick={() => onShow?.(cited)}
      >
        <Icon />
        Show
      </button>
    );
  }

  const words = ({ runs }: Line) =>
    runs.map(({ text, cited }, index) => (
      <Fragment key={index}>
        {text}
        {cited && onShow && <> {chip(cited)}</>}
      </Fragment>
    ));

  const list = ({ items }: Line) =>
    items.length > 0 && (
      <ul>
        {items.map((item, index) => (
          <li key={index} data-heads={item.items.length > 0}>
            {item.label && <strong>{item.label}</strong>}
            {words(item)}
            {list(item)}
          </li>
        ))}
      </ul>
    );

  return (
    <div className="answer" data-role="investigator" data-leads={leads} dir="auto">
      {lines.map((line, index) => (
        <div key={index}>
          <p data-heads={line.items.length > 0}>{words(line)}</p>
          {list(line)}
        </div>
      ))}
      {onShow && unplaced.length > 0 && (
        <p>
          {unplaced.map((cited, index) => (
            <Fragment key={index}>{chip(cited)} </Fragment>
          ))}
        </p>
      )}
    </div>
  );
}
