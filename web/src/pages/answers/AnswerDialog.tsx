import { useMutation } from "@tanstack/react-query";
import { useState, type FormEvent } from "react";

import { api, body, queries, type Schemas } from "@/api/client";
import { resending } from "@/api/resending";
import { plural } from "@/lib/format";
import { submitted } from "@/lib/forms";
import { Button, Dialog, Failure, Field } from "@/ui";

/** An answer to edit, questions to answer, or neither for a new answer. */
export interface Subject {
  saved?: Schemas["SavedAnswer"];
  asked?: Schemas["AskedQuestion"][];
}

interface Props {
  subject: Subject;
  onSaved: (outcome: string) => void;
  onClose: () => void;
}

const MAX_QUESTION_LENGTH = 300;
const MAX_ANSWER_LENGTH = 2000;

export const refreshAnswers = () => queries.invalidateQueries({ queryKey: ["answers"] });

export function AnswerDialog({ subject: { saved, asked = [] }, onSaved, onClose }: Props) {
  const [tell_askers, setTellAskers] = useState(true);
  const askers = new Set(asked.map(({ ticket_id }) => ticket_id)).size;

  async function save(field: (name: string) => string): Promise<string> {
    const also_asked = field("also_asked")
      .split("\n")
      .filter((line) => line.trim());
    const content = { question: field("question"), answer: field("answer"), also_asked };
    if (saved) {
      await api.PUT("/api/answers/{answer_id}", { params: { path: { answer_id: saved.id } }, body: content });
      return "The answer is changed.";
    }
    const scope = { listing_id: field("listing") || null, settles: asked.map(({ id }) => id), tell_askers };
    const { told } = await body(api.POST("/api/answers", { fetch: resending, body: { ...content, ...scope } }));
    return `The answer is saved${told.length ? `, and sent to ${plural(told.length, "inquirer")}` : ""}.`;
  }

  const saving = useMutation({
    mutationFn: save,
    async onSuccess(outcome) {
      await refreshAnswers();
      onSaved(outcome);
      onClose();
    },
  });

  return (
    <Dialog title={saved ? "Edit the answer" : "Save an answer"} onClose={onClose}>
      <form className="stack" onSubmit={(event: FormEvent<HTMLFormElement>) => saving.mutate(submitted(event))}>
        <Field label="Question" hint="Inquirers see it: leave out anything personal">
          <input
            name="question"
            required
            maxLength={MAX_QUESTION_LENGTH}
            defaultValue={saved?.question ?? shortest(asked)}
          />
        </Field>
        <Field label="Answer" hint="Quoted word for word">
          <textarea name="answer" required rows={4} maxLength={MAX_ANSWER_LENGTH} defaultValue={saved?.answer} />
        </Field>
        <Field label="Other wordings" hint="Optional, one a line">
          <textarea name="also_asked" rows={2} defaultValue={saved?.also_asked.join("\n")} />
        </Field>
        {!saved && (
          <Field label="Listing" hint="Empty if it holds for every listing">
            <input name="listing" maxLength={200} defaultValue={asked[0]?.listing_id ?? ""} />
          </Field>
        )}
        {askers > 0 && (
          <label className="tick">
            <input type="checkbox" checked={tell_askers} onChange={({ target }) => setTellAskers(target.checked)} />
            Send it to the {plural(askers, "inquirer")} who asked
          </label>
        )}
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" busy={saving.isPending}>
          Save answer
        </Button>
      </form>
    </Dialog>
  );
}

/** The one least likely to hold anything but the question. */
function shortest(asked: Schemas["AskedQuestion"][]): string | undefined {
  return asked.map(({ text }) => text).toSorted((a, b) => a.length - b.length)[0];
}
