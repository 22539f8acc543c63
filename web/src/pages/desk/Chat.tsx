import { useEffect, useRef, useState, type RefObject } from "react";

import { Composer, Failure, Loading, Mark, Notice } from "@/ui";

import { ColleagueReply } from "./ColleagueReply";
import { inquire, isPending, retry, type Citation, type Exchange } from "./conversation";
import { ModelNote } from "./ModelNote";
import { Reply } from "./Reply";
import { SourceDialog } from "./SourceDialog";
import { useStaffReplies } from "./useStaffReplies";
import { Welcome } from "./Welcome";

const MAX_INQUIRY_LENGTH = 2000;

interface Props {
  exchanges: Exchange[];
  listingId?: string;
  composer: RefObject<HTMLTextAreaElement | null>;
}

export function Chat({ exchanges, listingId, composer }: Props) {
  const [opened, setOpened] = useState<Citation>();
  const latest = useRef<HTMLDivElement>(null);
  const busy = exchanges.some(isPending);
  const results = exchanges.flatMap(({ result }) => result ?? []);
  const hasTicket = results.some(({ handoffs }) => handoffs.length > 0);
  const staffReplies = useStaffReplies(hasTicket ? results.at(-1)?.conversation_id : undefined);

  /** The server counts only the exchanges that got a result. */
  function staffRepliesAfter({ result }: Exchange) {
    const count = result ? results.indexOf(result) + 1 : undefined;
    return staffReplies.filter(
      ({ after_exchanges }) => Math.min(Math.max(after_exchanges, 1), results.length) === count,
    );
  }

  // A long reply is shown from its question, not from its end.
  useEffect(() => {
    latest.current?.parentElement?.scrollTo({ top: latest.current.offsetTop - 16 });
  }, [exchanges.length, busy]);

  useEffect(() => {
    if (staffReplies.length > 0) latest.current?.lastElementChild?.scrollIntoView({ block: "center" });
  }, [staffReplies.length]);

  function ask(inquiry: string) {
    void inquire(inquiry, listingId);
    // On a touch screen the focus would raise the keyboard over the reply.
    if (matchMedia("(pointer: fine)").matches) composer.current?.focus();
  }

  return (
    <>
      <div className="chat-log" role="log" aria-label="Messages" tabIndex={0}>
        {exchanges.length === 0 && <Welcome listingId={listingId} onAsk={ask} />}
        {exchanges.map((exchange, index) => (
          <div key={exchange.id} ref={index === exchanges.length - 1 ? latest : undefined} className="stack">
            <p className="chat-inquiry" dir="auto">
              <span className="visually-hidden">You: </span>
              {exchange.inquiry}
            </p>
            <div className="chat-answer">
              <span className="chat-avatar">
                <Mark />
              </span>
              {exchange.result && <Reply result={exchange.result} onOpen={setOpened} />}
              {exchange.error && <Failure error={exchange.error} onRetry={busy ? undefined : () => retry(exchange)} />}
              {isPending(exchange) && <Loading label="Checking the record" />}
            </div>
            {staffRepliesAfter(exchange).map((reply) => (
              <ColleagueReply key={reply.id} reply={reply} />
            ))}
          </div>
        ))}
      </div>
      <div className="chat-foot stack stack-tight">
        {listingId && (
          <Notice tone="accent">
            You are asking about {listingId}. <a href="#/desk">Ask about any listing</a>
          </Notice>
        )}
        <Composer
          ref={composer}
          label="Your inquiry"
          placeholder="Ask in English or German"
          limit={MAX_INQUIRY_LENGTH}
          busy={busy}
          onSend={ask}
        />
        <ModelNote />
      </div>
      {opened && <SourceDialog citation={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
