import { humanize } from "@/lib/format";

import type { Citation } from "./conversation";

// A run of markers, with the punctuation that follows it.
const MARKERS = /((?:[ \t]*\[[^[\]\n]*#[^[\]\n]+\])+)([.,;:!?]*)/g;
const BETWEEN_IDS = /[[\]]|[,;]\s*(?=[^,;]*#)/;

/** A line of a reply, with citations where its markers stood. Brackets that name no citation stay text. */
export function splitLine(line: string, citations: Citation[]): (string | Citation)[] {
  const parts: (string | Citation)[] = [];
  const waiting = new Set<Citation>();
  let position = 0;
  for (const { 0: whole, 1: markers = "", 2: punctuation, index } of line.matchAll(MARKERS)) {
    const cited = markers
      .split(BETWEEN_IDS)
      .flatMap((id) => citations.find(({ chunk_id }) => chunk_id === id.trim()) ?? []);
    if (cited.length === 0) continue;
    parts.push(line.slice(position, index) + punctuation);
    position = index + whole.length;
    cited.forEach((citation) => waiting.add(citation));
    // Within an enumeration a chip would read as the label of the next item, so it waits for the end.
    if (punctuation === ",") continue;
    parts.push(...waiting);
    waiting.clear();
  }
  return [...parts, line.slice(position), ...waiting];
}

export const isMeasured = (chunkId: string) => /#plan-[^#]+$/.test(chunkId);
export const isSavedAnswer = (chunkId: string) => /#answer-[A-Z]+$/.test(chunkId);

export function citationLabel({ chunk_id, listing_id }: Citation): string {
  const split = chunk_id.lastIndexOf("#");
  const part = chunk_id.slice(split + 1);
  if (isSavedAnswer(chunk_id)) return "Our team's answer";
  if (listing_id === null) return `Policy · ${humanize(chunk_id.slice("policy:".length, split))}`;
  if (isMeasured(chunk_id)) return "Floor plan";
  return /^s\d+$/.test(part) ? `Description · ${part.slice(1)}` : fieldLabel(part);
}

export function fieldLabel(name: string): string {
  return humanize(name.replace(/_m2$/, ""));
}
