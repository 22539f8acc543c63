import type { FormEvent } from "react";

/** Keeps a form from leaving the page, and gives a reader of its fields' trimmed text. */
export function submitted(event: FormEvent<HTMLFormElement>): (name: string) => string {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  return (name) => String(form.get(name) ?? "").trim();
}
