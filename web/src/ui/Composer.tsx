import { ArrowUp } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode, type Ref } from "react";

import { formatNumber } from "@/lib/format";

import { IconButton } from "./Button";

const ENGLISH = {
  send: "Send",
  tooLong: (limit: number, excess: number) =>
    `A message can have ${formatNumber(limit)} characters. Shorten this one by ${formatNumber(excess)}.`,
};

interface Props {
  label: string;
  placeholder: string;
  words?: typeof ENGLISH;
  limit: number;
  busy: boolean;
  onSend: (text: string) => void;
  ref?: Ref<HTMLTextAreaElement>;
  /** Further buttons, before Send. */
  children?: ReactNode;
}

/** A message box. Enter sends, and Shift+Enter starts a line. */
export function Composer({ label, placeholder, words = ENGLISH, limit, busy, onSend, ref, children }: Props) {
  const [text, setText] = useState("");
  const excess = [...text.trim()].length - limit;
  const ready = text.trim() !== "" && excess <= 0;

  function send() {
    if (!ready || busy) return;
    onSend(text.trim());
    setText("");
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="stack stack-tight">
      <div className="composer">
        <textarea
          ref={ref}
          rows={1}
          aria-label={label}
          aria-invalid={excess > 0}
          placeholder={placeholder}
          enterKeyHint="send"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        {children}
        <IconButton
          variant="primary"
          icon={ArrowUp}
          label={words.send}
          busy={busy}
          aria-disabled={busy || !ready}
          onClick={send}
        />
      </div>
      {excess > 0 && (
        <p className="composer-excess" role="alert">
          {words.tooLong(limit, excess)}
        </p>
      )}
    </div>
  );
}
