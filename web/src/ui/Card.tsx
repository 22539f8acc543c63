import { useId, type ReactNode } from "react";

interface Props {
  title: string;
  note?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or a list reach the card's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Card({ title, note, actions, flush, children }: Props) {
  const heading = useId();
  return (
    <section className="card" aria-labelledby={heading}>
      <div className="card-head">
        <div>
          <h2 id={heading}>{title}</h2>
          {note && <p className="note">{note}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      <div className={flush ? "card-flush" : "card-body stack"}>{children}</div>
    </section>
  );
}
