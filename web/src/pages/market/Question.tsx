import { Button, Card, Composer, Failure, Loading } from "@/ui";

import { amend, ask, togglePage, type Analysis } from "./analysis";
import { usePortals } from "./usePortals";

const MAX_QUESTION_LENGTH = 4000;
const LIMITS = [50, 100, 250, 500];
const OPENERS = [
  "Show price statistics",
  "Find apartments cheaper than 2000 dollars and show price statistics",
  "Compare prices by number of rooms",
];
const FOLLOW_UPS = [
  "Now in euros",
  "Only the studios",
  "The five cheapest per m²",
  "Which of our flats are priced above this market per m²?",
  "Clear the filters",
];

export function Question({ analysis: { typed, picked, limit, session, asking } }: { analysis: Analysis }) {
  const [portal] = usePortals();
  const busy = asking !== undefined && !asking.error;

  function tryExample(question: string) {
    if (busy) return;
    if (portal && !session && !typed.trim() && picked.length === 0) togglePage(portal.url);
    void ask(question);
  }

  const limitChoice = (
    <label className="market-limit note">
      Offers per page
      <select value={limit} onChange={(event) => amend({ limit: Number(event.target.value) })}>
        {LIMITS.map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </label>
  );

  return (
    <Card title="Question" actions={limitChoice}>
      <Composer
        label="Your question"
        placeholder={session ? "Ask a follow-up" : "In English, German or Russian"}
        limit={MAX_QUESTION_LENGTH}
        busy={busy}
        onSend={ask}
      />
      <div className="row" role="group" aria-label="Example questions">
        {(session ? FOLLOW_UPS : OPENERS).map((question) => (
          <Button key={question} variant="chip" onClick={() => tryExample(question)}>
            {question}
          </Button>
        ))}
      </div>
      {busy && <Loading label="Reading and comparing" />}
      {asking?.error && <Failure error={asking.error} onRetry={() => ask(asking.question)} />}
    </Card>
  );
}
