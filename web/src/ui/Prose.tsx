import type { ReactNode } from "react";

import { LinkedText } from "./Links";

interface Props {
  text: string;
  renderLine?: (line: string) => ReactNode;
}

const BULLET = /^\s*[-*•] /;

/** An agent's plain text: a paragraph per line, and a list where lines begin with a dash. */
export function Prose({ text, renderLine = (line) => <LinkedText text={line} /> }: Props) {
  const blocks: (string | string[])[] = [];
  for (const line of text.split("\n").filter((line) => line.trim())) {
    const last = blocks.at(-1);
    if (!BULLET.test(line)) blocks.push(line);
    else if (Array.isArray(last)) last.push(line.replace(BULLET, ""));
    else blocks.push([line.replace(BULLET, "")]);
  }
  return (
    <div className="prose" dir="auto">
      {blocks.map((block, index) =>
        Array.isArray(block) ? (
          <ul key={index}>
            {block.map((item, position) => (
              <li key={position}>{renderLine(item)}</li>
            ))}
          </ul>
        ) : (
          <p key={index}>{renderLine(block)}</p>
        ),
      )}
    </div>
  );
}
