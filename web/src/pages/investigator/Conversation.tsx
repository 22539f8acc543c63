import { Building2, Play } from "lucide-react";
import { useEffect, useRef } from "react";

import { Button, Composer, Failure, Loading, Notice } from "@/ui";

import { Answer } from "./Answer";
import { Approvals } from "./Approvals";
import type { Controls } from "./Investigation";
import { Questions } from "./Questions";
import { Todos } from "./Todos";
import { rejoin, type Turn } from "./turns";
import { LONGEST_MESSAGE, type Cited, type Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  turn: Turn;
  controls: Controls;
}

const MARGIN_PX = 16;

// On a phone a finding takes the conversation's place, and its reader comes back to the same line.
const readingAt = new Map<string, number>();

export function Conversation({ workspace, turn, controls }: Props) {
  const { messages, language, plan, status } = workspace;
  const log = useRef<HTMLDivElement>(null);
  const unsent = turn.unsent?.message;

  const moment = `${workspace.id} ${messages.length}`;
  useEffect(() => {
    const view = log.current;
    view?.scrollTo(0, turn.busy || turn.error ? view.scrollHeight : (readingAt.get(moment) ?? startOfNews(view)));
  }, [moment, unsent, plan.length, turn.busy, turn.error]);

  function show(cited: Cited) {
    readingAt.set(moment, log.current?.scrollTop ?? 0);
    controls.show(cited);
  }

  // A form that was answered leaves the page, and would take the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) log.current?.focus({ preventScroll: true });
  }, [status, turn.busy, workspace.questions]);

  return (
    <section className="card talk" aria-label="Conversation">
      <div ref={log} className="talk-log stack" role="group" aria-label="Messages" tabIndex={0}>
        <div className="stack" role="log" lang={language}>
          {messages.map((message) =>
            message.role === "person" ? (
              <Said key={message.id} text={message.text} />
            ) : (
              <Answer key={message.id} workspace={workspace} message={message} onShow={show} />
            ),
          )}
        </div>
        {unsent && <Said text={unsent} />}
        {turn.busy && status === "running" && <Todos workspace={workspace} live />}
        {turn.busy && (
          <Loading label={turn.reconnecting ? "The connection dropped. Reconnecting" : activityOf(workspace)} />
        )}
        {turn.error && <Failure error={turn.error} onRetry={retryOf(workspace, turn, controls)} />}
        {controls.own && !turn.cutOff && <NextStep workspace={workspace} controls={controls} />}
      </div>
      <div className="talk-foot stack stack-tight">
        {controls.own ? (
          <Composer
            label="Follow-up"
            placeholder={workspace.results.length ? "Ask more, or try “what if…”" : "Say more about what you need"}
            limit={LONGEST_MESSAGE}
            busy={controls.busy}
            onSend={(message) => controls.send({ message })}
          />
        ) : (
          <Notice>This is someone else’s investigation. You can read it, and only they can continue it.</Notice>
        )}
        <p className="chat-note">An AI plans the checks. Every figure comes from the plan.</p>
      </div>
    </section>
  );
}

/** A long answer is read from its start: the newest message, with the words that it answers. */
function startOfNews(view: HTMLElement): number {
  const messages = [...view.querySelectorAll<HTMLElement>("[data-role]")];
  const first = messages.at(messages.at(-2)?.dataset.role === "person" ? -2 : -1);
  return (first?.offsetTop ?? 0) - MARGIN_PX;
}

function Said({ text }: { text: string }) {
  return (
    <p className="chat-inquiry" data-role="person" dir="auto">
      {text}
    </p>
  );
}

/** What the investigation waits for. */
function NextStep({ workspace, controls }: Omit<Props, "turn">) {
  const { status, questions, can_continue } = workspace;
  const inputs = questions.filter(({ kind }) => kind === "input");
  if (status === "questions")
    return (
      <>
        {inputs.length > 0 && (
          <Questions
            key={JSON.stringify(inputs)}
            questions={inputs}
            language={workspace.language}
            controls={controls}
          />
        )}
        <Approvals workspace={workspace} controls={controls} />
      </>
    );
  if (controls.busy) return null;
  if (status === "needs_scope")
    return (
      <Button variant="primary" icon={Building2} onClick={controls.pickBuildings}>
        Choose buildings
      </Button>
    );
  if (status === "done" && !can_continue) return null;
  return (
    <div className="ask stack stack-tight">
      <p>{status === "running" ? "This turn broke off before its end." : "Some checks have not run yet."}</p>
      <Button variant="primary" icon={Play} onClick={() => controls.send({})}>
        Continue with the rest
      </Button>
    </div>
  );
}

function retryOf({ id }: Workspace, { unsent, cutOff }: Turn, { send }: Controls) {
  // Answers are still in their form, to be corrected and sent from there.
  if (unsent) return unsent.answers ? undefined : () => send(unsent);
  return cutOff ? () => rejoin(id) : undefined;
}

function activityOf({ status, lanes }: Workspace): string {
  if (status !== "running" || !lanes.length) return "Working";
  const open = lanes.filter(({ status }) => status === "queued" || status === "running").length;
  return open ? `Measuring, ${lanes.length - open} of ${lanes.length} done` : "Comparing the findings";
}
