import { UserRoundCheck } from "lucide-react";

import { LinkedText, Prose } from "@/ui";

import { citationLabel, splitLine } from "./citations";
import type { Citation, Result } from "./conversation";
import { REASONS } from "./reasons";

export function Reply({ result, onOpen }: { result: Result; onOpen: (citation: Citation) => void }) {
  return (
    <article className="chat-reply stack" aria-label="Reply">
      <CitedText text={result.reply} citations={result.citations} onOpen={onOpen} />
      {result.handoffs.map(({ ticket_id, reason }) => (
        <p key={ticket_id} className="chat-handoff note">
          <UserRoundCheck />
          <span className="row">
            <strong>{REASONS[reason].label}</strong> <span>Ticket {ticket_id}</span>
          </span>
        </p>
      ))}
    </article>
  );
}

interface CitedProps {
  text: string;
  citations: Citation[];
  onOpen: (citation: Citation) => void;
}

export function CitedText({ text, citations, onOpen }: CitedProps) {
  const withChips = (line: string) =>
    splitLine(line, citations).map((part, index) =>
      typeof part === "string" ? (
        <LinkedText key={index} text={part} />
      ) : (
        <Chip key={index} citation={part} onOpen={onOpen} />
      ),
    );
  return <Prose text={text} renderLine={withChips} />;
}

function Chip({ citation, onOpen }: { citation: Citation; onOpen: (citation: Citation) => void }) {
  const label = citationLabel(citation);
  return (
    <button
      className="citation"
      title={citation.chunk_id}
      aria-label={`Source: ${label}, ${citation.chunk_id}`}
      aria-haspopup="dialog"
      onClick={() => onOpen(citation)}
    >
      {label}
    </button>
  );
}
