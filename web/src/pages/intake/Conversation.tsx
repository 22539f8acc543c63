import type { UseQueryResult } from "@tanstack/react-query";
import { Ruler } from "lucide-react";
import { useEffect, useRef } from "react";

import type { Schemas } from "@/api/client";
import { Composer, Failure, FileButton, Loading, Mark, Prose } from "@/ui";

import { Blocks } from "./Blocks";
import { useAct, type Act } from "./chats";
import { Choices, useChoices } from "./Choices";
import { Recorder } from "./Recorder";
import { VoiceNote } from "./VoiceNote";

const MAX_MESSAGE_LENGTH = 6000;
const EXAMPLES = [
  "2bhk aurelia 360 west, 8L rent",
  "Andheri mein 400 sq ft ki dukaan kiraye pe, 60 hazaar",
  "3 Zi. Whg. Köln-Ehrenfeld, 78 qm, 2. OG, 1.150 kalt, Balkon",
  "What have I listed?",
];

export function Conversation({ id, chat }: { id?: string; chat: UseQueryResult<Schemas["ChatView"]> }) {
  const action = useAct(id);
  const messages = chat.data?.messages ?? [];
  const choices = useChoices(`${id}/${messages.length}`, messages.at(-1)?.blocks ?? []);
  const latest = useRef<HTMLDivElement>(null);
  const busy = action.isPending;
  const act = (next: Act) => !busy && action.mutate(next);
  const say = (typed?: string) => act({ text: [choices.text, typed].filter(Boolean).join("\n") });

  // A long reply is shown from its beginning.
  useEffect(() => {
    const log = latest.current?.parentElement;
    log?.scrollTo({ top: busy ? log.scrollHeight : (latest.current?.offsetTop ?? 0) - 16 });
  }, [id, messages.length, busy]);

  return (
    <>
      <div className="chat-log" role="log" aria-label="Messages" tabIndex={0}>
        {chat.isLoading && <Loading label="Loading the chat" />}
        {chat.error && <Failure error={chat.error} onRetry={chat.refetch} />}
        {messages.length === 0 && !busy && (!id || chat.data) && <Welcome onSay={say} />}
        {messages.map(({ role, text, blocks = [], audio_id }, index) => {
          const last = index === messages.length - 1;
          return role === "broker" ? (
            <div key={index} className="stack stack-tight">
              {id && audio_id && <VoiceNote chat_id={id} audio_id={audio_id} />}
              <Said text={text} />
            </div>
          ) : (
            <div key={index} ref={last ? latest : undefined} className="chat-answer">
              <span className="chat-avatar">
                <Mark />
              </span>
              <article className="chat-reply stack" aria-label="Reply">
                <Prose text={text} />
                <Blocks blocks={blocks} liveHash={chat.data?.preview_hash} busy={busy} onAct={act} />
                {last && !busy && <Choices choices={choices} onSend={(text) => act({ text })} />}
              </article>
            </div>
          );
        })}
        {busy && (
          <div className="stack">
            {"text" in action.variables && <Said text={action.variables.text} />}
            <Loading label={"voice" in action.variables ? "Listening" : "Working on it"} />
          </div>
        )}
      </div>
      <div className="chat-foot stack stack-tight">
        {action.error && <Failure error={action.error} onRetry={() => act(action.variables)} />}
        <Composer
          label="Your message"
          placeholder="Type or dictate"
          limit={MAX_MESSAGE_LENGTH}
          busy={busy}
          onSend={say}
        >
          <FileButton
            iconOnly
            icon={Ruler}
            label="Attach a floor plan"
            accept=".ifc,.ifczip,.zip,.gz,.json"
            busy={busy}
            onPick={([plan]) => plan && act({ plan })}
          />
          <Recorder busy={busy} onRecorded={(voice) => act({ voice })} />
        </Composer>
      </div>
    </>
  );
}

function Said({ text }: { text: string }) {
  return (
    <p className="chat-inquiry" dir="auto">
      <span className="visually-hidden">You: </span>
      {text}
    </p>
  );
}

function Welcome({ onSay }: { onSay: (text: string) => void }) {
  return (
    <div className="welcome stack">
      <h2 className="display">What would you like to list?</h2>
      <p>Shorthand is fine, in English, Hinglish or German. You can paste a post with several listings.</p>
      <ul className="stack stack-tight" aria-label="Example messages">
        {EXAMPLES.map((text) => (
          <li key={text}>
            <button className="welcome-example" onClick={() => onSay(text)}>
              {text}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
