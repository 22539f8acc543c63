import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";

import type { Inputs } from "./inputs";
import { PAID_CHECK, type Asked } from "./queries";

/** Where a person is with one building. */
export interface Checking {
  branch?: string;
  /** The check whose form or result is open. */
  open?: string;
  asked?: Asked;
}

const withoutPaid = (checking: Checking) =>
  checking.asked?.name === PAID_CHECK ? { ...checking, asked: undefined } : checking;

const buildings = personalStore<Record<string, Checking>>("checking", {}, (stored) =>
  Object.fromEntries(Object.entries(stored).map(([id, checking]) => [id, withoutPaid(checking)])),
);

export function useChecking(id: string) {
  const checking = useStore(buildings)[id] ?? {};
  return { ...checking, update: (changes: Checking) => update(id, changes) };
}

function update(id: string, changes: Checking): void {
  buildings.set((all) => ({ ...all, [id]: { ...all[id], ...changes } }));
}

export const ask = (name: string, inputs: Inputs): Asked => ({ name, inputs, serial: Date.now() });

export function openCheck(id: string, name: string, inputs: Inputs): void {
  update(id, { branch: undefined, open: name, asked: ask(name, inputs) });
}
