import { useState } from "react";

import { Button } from "@/ui";

import type { Block } from "./chats";

type Question = Extract<Block, { type: "chips" | "multi_select" }>;

/** What is picked among a reply's chips. It starts afresh whenever `reply` changes. */
export function useChoices(reply: string, blocks: Block[]) {
  const [state, setState] = useState<{ reply: string; picks: Record<string, string[]> }>();
  const picks = state?.reply === reply ? state.picks : {};
  const questions = blocks.filter((block) => block.type === "chips" || block.type === "multi_select");
  const picked = (question: Question) => picks[question.field] ?? [];

  function toggle(question: Question, text: string) {
    const others = question.type === "chips" ? [] : picked(question);
    const next = picked(question).includes(text) ? others.filter((other) => other !== text) : [...others, text];
    setState({ reply, picks: { ...picks, [question.field]: next } });
  }

  const lines = questions.map((question) => picked(question).join(", "));
  return { questions, picked, toggle, text: lines.filter(Boolean).join("\n") };
}

interface Props {
  choices: ReturnType<typeof useChoices>;
  onSend: (text: string) => void;
}

export function Choices({ choices: { questions, picked, toggle, text }, onSend }: Props) {
  if (questions.length === 0) return null;
  const oneTap = questions.length === 1 && questions[0]?.type === "chips";
  return (
    <div className="intake-choices stack">
      {questions.map((question) => {
        const noted = question.type === "multi_select" ? question.selected : [];
        return (
          <div key={question.field} className="stack stack-tight" role="group" aria-label={question.prompt}>
            <p className="note">
              {question.prompt}
              {question.type === "multi_select" && ` (${noted.length + picked(question).length} picked)`}
            </p>
            <div className="row">
              {question.options.map((option) => (
                <Button
                  key={option.text}
                  variant="chip"
                  disabled={noted.includes(option.text)}
                  aria-pressed={oneTap ? undefined : [...noted, ...picked(question)].includes(option.text)}
                  onClick={() => (oneTap ? onSend(option.text) : toggle(question, option.text))}
                >
                  {option.label}
                </Button>
              ))}
            </div>
          </div>
        );
      })}
      {!oneTap && (
        <div className="row">
          <Button variant="primary" disabled={!text} onClick={() => onSend(text)}>
            Send answers
          </Button>
          <span className="note">or add to them below</span>
        </div>
      )}
    </div>
  );
}
