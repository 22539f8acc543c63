import { useQuery } from "@tanstack/react-query";
import { SquarePen, UserRound } from "lucide-react";
import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";

import { ApiError, type Schemas } from "@/api/client";
import { useStore } from "@/lib/store";
import { splitLine } from "@/pages/desk/citations";
import { Composer, Failure, IconButton, LinkedText, Loading, Mark, Prose } from "@/ui";

import { isOpen } from "./host";
import type { Kept } from "./protocol";
import { kindOf, Source } from "./Source";
import { listingQuery, useConversation } from "./useConversation";
import type { Words } from "./words";

const MAX_INQUIRY_LENGTH = 2000;

type Citation = Schemas["Citation"];

export function Desk({ words, kept }: { words: Words; kept: Kept | null }) {
  const { exchanges, replies, sending, startOver, isLoading } = useConversation(kept);
  const open = useStore(isOpen);
  const listing = useQuery({ ...listingQuery, enabled: open }).data;
  const [cited, setCited] = useState<Citation>();
  const log = useRef<HTMLDivElement>(null);
  const composer = useRef<HTMLTextAreaElement>(null);
  const busy = sending.isPending;

  // A long reply is shown from its question, not from its end.
  useEffect(() => {
    const latest = log.current?.lastElementChild as HTMLElement | null;
    log.current?.scrollTo({ top: (latest?.offsetTop ?? 0) - 16 });
  }, [exchanges.length, replies.length, busy, open]);

  // The page gives the frame the focus when a person opens it, and not when it merely stays open.
  useEffect(() => {
    if (!open) return;
    if (document.hasFocus()) return focusComposer();
    addEventListener("focus", focusComposer, { once: true });
    return () => removeEventListener("focus", focusComposer);
  }, [open]);

  function focusComposer() {
    // On a touch screen the focus would raise the keyboard over the conversation.
    if (matchMedia("(pointer: coarse)").matches) log.current?.focus();
    else composer.current?.focus();
  }

  function ask(inquiry: string) {
    sending.mutate(inquiry);
    focusComposer();
  }

  function clear() {
    startOver();
    focusComposer();
  }

  const staffAfter = (count: number) =>
    replies
      .filter(({ after_exchanges }) => Math.min(after_exchanges, exchanges.length) === count)
      .map((reply) => <StaffReply key={reply.id} reply={reply} words={words} />);
  const wait = sending.error instanceof ApiError && sending.error.retryAfter;
  const isUnanswered = busy || sending.isError;

  return (
    <div className="embed-desk">
      <div className="embed-notice">
        <p>{words.notice}</p>
        {exchanges.length > 0 && <IconButton icon={SquarePen} label={words.startOver} busy={busy} onClick={clear} />}
      </div>
      <div ref={log} className="chat-log" role="log" aria-label={words.messages} tabIndex={0}>
        {isLoading && <Loading label={words.loading} />}
        {exchanges.length === 0 && !isLoading && !isUnanswered && (
          <Welcome words={words} examples={listing ? words.examplesOnListing : words.examples} onAsk={ask} />
        )}
        {exchanges.map((exchange, index) => (
          <Fragment key={index}>
            <Turn inquiry={exchange.inquiry} words={words}>
              <Reply exchange={exchange} words={words} onOpen={setCited} />
            </Turn>
            {staffAfter(index + 1)}
          </Fragment>
        ))}
        {isUnanswered && (
          <Turn inquiry={sending.variables} words={words}>
            {busy ? (
              <Loading label={words.working} />
            ) : (
              <Failure
                error={wait ? words.tooFast(wait) : words.failed}
                retryLabel={words.retry}
                onRetry={() => ask(sending.variables)}
              />
            )}
          </Turn>
        )}
      </div>
      <div className="chat-foot stack stack-tight">
        {listing && (
          <p className="embed-listing note">
            {words.about} <strong dir="auto">{listing.title}</strong>
          </p>
        )}
        <Composer
          ref={composer}
          label={words.inquiry}
          placeholder={words.placeholder}
          words={words.composer}
          limit={MAX_INQUIRY_LENGTH}
          busy={busy}
          onSend={ask}
        />
      </div>
      {cited && <Source citation={cited} words={words} onClose={() => setCited(undefined)} />}
    </div>
  );
}

function Welcome({ words, examples, onAsk }: { words: Words; examples: string[]; onAsk: (text: string) => void }) {
  return (
    <div className="welcome stack">
      <h1 className="display">{words.welcome}</h1>
      <p>{words.introduction}</p>
      <div className="stack stack-tight">
        {examples.map((text) => (
          <button key={text} className="welcome-example" onClick={() => onAsk(text)}>
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

function Turn({ inquiry, words, children }: { inquiry: string; words: Words; children: ReactNode }) {
  return (
    <div className="stack">
      <p className="chat-inquiry" dir="auto">
        <span className="visually-hidden">{words.you} </span>
        {inquiry}
      </p>
      <div className="chat-answer">
        <span className="chat-avatar">
          <Mark />
        </span>
        {children}
      </div>
    </div>
  );
}

interface ReplyProps {
  exchange: Schemas["Exchange"];
  words: Words;
  onOpen: (citation: Citation) => void;
}

function Reply({ exchange: { reply, citations = [] }, words, onOpen }: ReplyProps) {
  const chip = (citation: Citation, key: number) => {
    const label = `${citations.indexOf(citation) + 1} · ${words.kinds[kindOf(citation)]}`;
    return (
      <button key={key} className="citation" aria-haspopup="dialog" onClick={() => onOpen(citation)}>
        <span className="visually-hidden">{words.source} </span>
        {label}
      </button>
    );
  };
  const withChips = (line: string) =>
    splitLine(line, citations).map((part, index) =>
      typeof part === "string" ? <LinkedText key={index} text={part} /> : chip(part, index),
    );
  return (
    <article className="chat-reply" aria-label={words.reply}>
      <Prose text={reply} renderLine={withChips} />
    </article>
  );
}

function StaffReply({ reply: { author, text, created_at }, words }: { reply: Schemas["StaffReply"]; words: Words }) {
  const when = new Date(created_at).toLocaleString(words.locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <div className="chat-answer">
      <span className="chat-avatar">
        <UserRound />
      </span>
      <article className="chat-colleague stack stack-tight" aria-label={`${author} ${words.fromTeam}`}>
        <p className="note">
          <strong>{author}</strong> {words.fromTeam} · <time dateTime={created_at}>{when}</time>
        </p>
        <Prose text={text} />
      </article>
    </div>
  );
}
