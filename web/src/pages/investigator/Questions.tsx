import { Play } from "lucide-react";
import type { FormEvent } from "react";

import { submitted } from "@/lib/forms";
import { Button, Field } from "@/ui";

import type { Controls } from "./Investigation";
import type { Question } from "./workspace";

const LONGEST_ANSWER = 200;

/** Answers go as they were typed, since the server reads any usual unit. */
export function Questions({
  questions,
  language,
  controls,
}: {
  questions: Question[];
  language: string;
  controls: Controls;
}) {
  function answer(event: FormEvent<HTMLFormElement>) {
    const text = submitted(event);
    controls.send({ answers: Object.fromEntries(questions.map(({ id }) => [id, text(id)])) });
  }

  return (
    <form className="ask stack" aria-label="Questions" onSubmit={answer}>
      {questions.map(({ id, text, suggested, unit }) => (
        <div key={id} lang={language}>
          <Field label={text}>
            <input
              name={id}
              required
              autoComplete="off"
              maxLength={LONGEST_ANSWER}
              defaultValue={suggested == null ? "" : [suggested, unit].join(" ").trim()}
            />
          </Field>
        </div>
      ))}
      {questions.some(({ unit }) => unit === "m") && (
        <p className="note">Any usual unit will do: 90 cm, 0.9 m or 35 in.</p>
      )}
      <Button type="submit" variant="primary" icon={Play} busy={controls.busy}>
        Run the checks
      </Button>
    </form>
  );
}
