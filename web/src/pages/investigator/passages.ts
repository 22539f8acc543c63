/** A message's plain text as paragraphs and lists, with each citation placed after the words that it supplied. */

import { lookUp, type Cited, type Message, type Workspace } from "./workspace";

export interface Run {
  text: string;
  cited?: Cited;
}

export interface Line {
  /** What an item is about, such as "Door widths:". */
  label: string;
  runs: Run[];
  /** The lines that begin with a dash below it. */
  items: Line[];
}

const BULLET = /^(\s*)[-*•] /;
const LABEL = /^[^:.]{1,40}:(?= )/;

export function passagesOf(workspace: Workspace, { text, cites }: Message): { lines: Line[]; unplaced: Cited[] } {
  const places = new Map<number, Cited>();
  const unplaced: Cited[] = [];
  let from = 0;
  // Citations come in the order of the text, which tells apart two buildings with the same finding.
  for (const cited of cites.flatMap((cite) => lookUp(workspace, cite) ?? [])) {
    const words = cited.finding?.text ?? cited.result.summary.trim();
    const start = words ? text.indexOf(words, from) : -1;
    if (start < 0) unplaced.push(cited);
    else places.set((from = start + words.length), cited);
  }

  const lines: Line[] = [];
  let open: { indent: number; line: Line }[] = [];
  for (const { 0: whole, index } of text.matchAll(/^.*\S.*$/gm)) {
    const bullet = BULLET.exec(whole);
    const indent = bullet?.[1]?.length ?? -1;
    const marker = bullet?.[0] ?? "";
    const label = (bullet && LABEL.exec(whole.slice(marker.length))?.[0]) ?? "";
    const runs = runsOf(text, index + marker.length + label.length, index + whole.length, places);
    const line = { label, runs, items: [] };
    open = open.filter((above) => above.indent < indent);
    (open.at(-1)?.line.items ?? lines).push(line);
    open.push({ indent, line });
  }
  return { lines, unplaced };
}

function runsOf(text: string, start: number, end: number, places: Map<number, Cited>): Run[] {
  const runs: Run[] = [];
  for (const [place, cited] of places) {
    if (place <= start || place > end) continue;
    runs.push({ text: text.slice(start, place), cited });
    start = place;
  }
  return [...runs, { text: text.slice(start, end) }];
}
