import { ChevronRight } from "lucide-react";
import { useId, useState, type ReactNode } from "react";

/** A row that opens to its details, which are rendered only then. */
export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const details = useId();
  return (
    <div className="disclosure">
      <button
        type="button"
        className="disclosure-summary"
        aria-expanded={open}
        aria-controls={details}
        onClick={() => setOpen(!open)}
      >
        {summary}
        <ChevronRight className="disclosure-arrow" />
      </button>
      <div id={details} className="disclosure-details stack stack-tight" hidden={!open}>
        {open && children}
      </div>
    </div>
  );
}
