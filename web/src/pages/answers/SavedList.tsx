import { MessageSquareQuote, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";

import { api, type Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Confirm, Empty, Field, IconButton } from "@/ui";

import { listingHref } from "../listing/status";
import { refreshAnswers, type Subject } from "./AnswerDialog";

type Saved = Schemas["SavedAnswer"];

export function SavedList({ answers, onEdit }: { answers: Saved[]; onEdit: (subject: Subject) => void }) {
  const [search, setSearch] = useState("");
  const [removing, setRemoving] = useState<Saved>();
  const found = answers.filter(({ listing_id, question, answer }) =>
    [listing_id, question, answer].join(" ").toLowerCase().includes(search.trim().toLowerCase()),
  );

  async function remove({ id }: Saved) {
    await api.DELETE("/api/answers/{answer_id}", { params: { path: { answer_id: id } } });
    await refreshAnswers();
  }

  return (
    <>
      <Field label="Search" hint="words or listing">
        <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
      </Field>
      {found.length === 0 ? (
        <Empty icon={MessageSquareQuote} title={answers.length ? "No answer matches" : "No saved answers yet"} />
      ) : (
        <ul className="card entry-list" aria-label="Saved answers">
          {found.map((saved) => (
            <li key={saved.id}>
              <strong dir="auto">{saved.question}</strong>
              <p className="as-written" dir="auto">
                {saved.answer}
              </p>
              <div className="row row-spread">
                <p className="note">
                  {saved.listing_id ? <a href={listingHref(saved.listing_id)}>{saved.listing_id}</a> : "Every listing"}{" "}
                  · {saved.author} · {formatMoment(saved.updated_at)}
                </p>
                <span className="row">
                  <IconButton icon={Pencil} label={`Edit: ${saved.question}`} onClick={() => onEdit({ saved })} />
                  <IconButton icon={Trash2} label={`Delete: ${saved.question}`} onClick={() => setRemoving(saved)} />
                </span>
              </div>
            </li>
          ))}
        </ul>
      )}
      {removing && (
        <Confirm
          title="Delete this answer?"
          action="Delete"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          The desk will hand “{removing.question}” to a person again.
        </Confirm>
      )}
    </>
  );
}
