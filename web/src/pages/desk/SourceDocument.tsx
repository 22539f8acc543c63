import { Fragment } from "react";

import { fieldText } from "../listing/Facts";
import { fieldLabel } from "./citations";
import type { Part, Source } from "./source";

interface Props {
  source: Source;
  isPolicy: boolean;
  /** The id of the part to highlight. */
  marked?: string;
}

// The heading or another row already says these, so they are shown only when cited.
const REPEATED = ["id", "title", "currency", "advertised", "family"];

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

export function SourceDocument({ source: { title, fields, passages, listing }, isPolicy, marked }: Props) {
  const show = ({ chunk_id, text }: Part) => (chunk_id === marked ? <mark ref={reveal}>{text}</mark> : text);
  const rows = fields
    .map((field) => ({ ...field, name: field.chunk_id.split("#").at(-1) ?? "" }))
    .filter(({ chunk_id, name }) => chunk_id === marked || !REPEATED.includes(name))
    .map((row) => ({ ...row, text: (listing && fieldText(listing, row.name)) || row.text }));
  return (
    <article className="source stack" dir="auto">
      <h3 className="display">{title}</h3>
      {isPolicy ? (
        passages.map((passage) => (
          <div key={passage.chunk_id}>
            {passage.heading && passage.heading !== title && <h4>{passage.heading}</h4>}
            <p>{show(passage)}</p>
          </div>
        ))
      ) : (
        <p>
          {passages.map((passage) => (
            <Fragment key={passage.chunk_id}>{show(passage)} </Fragment>
          ))}
        </p>
      )}
      {rows.length > 0 && (
        <dl className="facts">
          {rows.map((field) => (
            <div key={field.chunk_id}>
              <dt>{fieldLabel(field.name)}</dt>
              <dd>{show(field)}</dd>
            </div>
          ))}
        </dl>
      )}
    </article>
  );
}
