import { UserRound } from "lucide-react";
import type { ReactNode } from "react";

import { formatMoment } from "@/lib/format";
import { Prose } from "@/ui";

interface Props {
  reply: { author: string; text: string; created_at: string };
  children?: ReactNode;
}

/** Set apart from the assistant's replies, since a person wrote it. */
export function ColleagueReply({ reply: { author, text, created_at }, children }: Props) {
  return (
    <div className="chat-answer">
      <span className="chat-avatar">
        <UserRound />
      </span>
      <article className="chat-colleague stack stack-tight" aria-label={`Message from ${author}`}>
        <p className="note">
          <strong>{author}</strong> from our team · <time dateTime={created_at}>{formatMoment(created_at)}</time>
        </p>
        <Prose text={text} />
        {children}
      </article>
    </div>
  );
}
