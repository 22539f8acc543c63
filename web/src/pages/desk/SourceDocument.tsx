import { Fragment } from "react";

import { fieldLabel } from "./citations";
import type { Part, Source } from "./source";

interface Props {
  source: Source;
  isPolicy: boolean;
  /** The id of the part to highlight. */
  marked?: string;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

export function SourceDocument({ source: { title, fields, passages }, isPolicy, marked }: Props) {
  const show = ({ chunk_id, text }: Part) => (chunk_id === marked ? <mark ref={reveal}>{text}</mark> : text);
  return (
    <article className="source stack" dir="auto">
      <h3 className="display">{title}</h3>
      {isPolicy ? (
        passages.map((passage) => (
          <div key={passage.chunk_id}>
            {passage.heading !== title && <h4>{passage.heading}</h4>}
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
      {fields.length > 0 && (
        <dl className="facts">
          {fields.map((field) => (
            <div key={field.chunk_id}>
              <dt>{fieldLabel(field.chunk_id.split("#").at(-1) ?? "")}</dt>
              <dd>{show(field)}</dd>
            </div>
          ))}
        </dl>
      )}
    </article>
  );
}
