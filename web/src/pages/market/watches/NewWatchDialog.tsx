import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { useLocation } from "wouter";

import type { Schemas } from "@/api/client";
import { Button, Dialog, Failure, Field, Notice } from "@/ui";

import { describeFilter, type Filter } from "../offers";
import { usePortals } from "../usePortals";
import { createWatch, INTERVALS } from "./queries";

interface Props {
  url?: string;
  /** An analysis's filter, which the watch takes over. */
  filter?: Filter;
  onClose: () => void;
}

export function NewWatchDialog({ url, filter = {}, onClose }: Props) {
  const [, navigate] = useLocation();
  const portals = usePortals();
  const saving = useMutation({ mutationFn: createWatch });
  const inherited = describeFilter(filter);

  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name) ?? "").trim() || undefined;
    const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
    const typed = {
      min_price: number("min_price"),
      max_price: number("max_price"),
      text_contains: text("text_contains"),
    };
    const watch = {
      url: text("url"),
      name: text("name"),
      interval_minutes: number("interval"),
      filter: inherited.length ? filter : typed,
    };
    saving.mutate(watch as Schemas["NewWatch"], {
      onSuccess({ id }) {
        onClose();
        navigate(`/market/watches/${id}`);
      },
    });
  }

  return (
    <Dialog title="New watch" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <Field label="Page address">
          <input name="url" type="url" required list="watch-portals" placeholder="https://" defaultValue={url} />
        </Field>
        <datalist id="watch-portals">
          {portals.map(({ url, title }) => (
            <option key={url} value={url}>
              {title}
            </option>
          ))}
        </datalist>
        <div className="watch-fields">
          <Field label="Name" hint="optional">
            <input name="name" maxLength={200} />
          </Field>
          <Field label="Check">
            <select name="interval" defaultValue={1440}>
              {[...INTERVALS].map(([minutes, label]) => (
                <option key={minutes} value={minutes}>
                  {label}
                </option>
              ))}
            </select>
          </Field>
        </div>
        {inherited.length > 0 ? (
          <Notice>With this analysis’s filter: {inherited.join(" · ")}</Notice>
        ) : (
          <>
            <div className="watch-fields">
              <Field label="Lowest price" hint="optional">
                <input name="min_price" type="number" min={0} step="any" />
              </Field>
              <Field label="Highest price" hint="optional">
                <input name="max_price" type="number" min={0} step="any" />
              </Field>
            </div>
            <Field label="Title or location contains" hint="optional">
              <input name="text_contains" maxLength={200} />
            </Field>
          </>
        )}
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" busy={saving.isPending}>
          Start watching
        </Button>
      </form>
    </Dialog>
  );
}
