import { CircleCheck } from "lucide-react";
import { useState } from "react";

import { api, type Schemas } from "@/api/client";
import { formatMoment, plural } from "@/lib/format";
import { Badge, Button, Card, Confirm, Empty } from "@/ui";

import { listingHref } from "../listing/status";
import { ticketHref } from "../tickets/queries";
import { refreshAnswers, type Subject } from "./AnswerDialog";

const WORDINGS_SHOWN = 3;

type OnAnswer = (subject: Subject) => void;

export function UnansweredList({ gaps, onAnswer }: { gaps: Schemas["ListingGaps"][]; onAnswer: OnAnswer }) {
  if (gaps.length === 0) {
    return (
      <Empty icon={CircleCheck} title="No unanswered questions">
        When the record does not answer a question, it appears here.
      </Empty>
    );
  }
  return gaps.map(({ listing_id, title, topics }) => (
    <Card
      key={listing_id}
      flush
      title={title ?? listing_id ?? "General questions"}
      note={listing_id && <a href={listingHref(listing_id)}>{listing_id}</a>}
    >
      <ul className="entry-list">
        {topics.map((topic) => (
          <Topic key={topic.questions[0]?.id} topic={topic} onAnswer={onAnswer} />
        ))}
      </ul>
    </Card>
  ));
}

function Topic({ topic: { name, questions }, onAnswer }: { topic: Schemas["Topic"]; onAnswer: OnAnswer }) {
  const [dismissing, setDismissing] = useState(false);

  async function dismiss() {
    await api.POST("/api/unanswered/dismiss", { body: { question_ids: questions.map(({ id }) => id) } });
    await refreshAnswers();
  }

  return (
    <li>
      <div className="row row-spread">
        <h3>
          {name} {questions.length > 1 && <Badge tone="warning">Asked {plural(questions.length, "time")}</Badge>}
        </h3>
        <span className="row">
          <Button variant="quiet" aria-label={`Dismiss: ${name}`} onClick={() => setDismissing(true)}>
            Dismiss
          </Button>
          <Button aria-label={`Answer: ${name}`} onClick={() => onAnswer({ asked: questions })}>
            Answer
          </Button>
        </span>
      </div>
      {questions.slice(0, WORDINGS_SHOWN).map(({ id, text, ticket_id, created_at }) => (
        <p key={id} dir="auto">
          “{text}”{" "}
          <span className="note">
            {formatMoment(created_at)} · <a href={ticketHref(ticket_id)}>{ticket_id}</a>
          </span>
        </p>
      ))}
      {questions.length > WORDINGS_SHOWN && <p className="note">and {questions.length - WORDINGS_SHOWN} more</p>}
      {dismissing && (
        <Confirm title={`Dismiss “${name}”?`} action="Dismiss" onConfirm={dismiss} onClose={() => setDismissing(false)}>
          It leaves this list with no answer saved. Its tickets stay as they are.
        </Confirm>
      )}
    </li>
  );
}
