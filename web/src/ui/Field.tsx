import type { ReactNode } from "react";

/** Labels and styles the one input, select or textarea inside it. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    <label className="field">
      <span>
        {label} {hint && <span className="note">{hint}</span>}
      </span>
      {children}
    </label>
  );
}
