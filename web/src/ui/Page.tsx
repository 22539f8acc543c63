import type { ReactNode } from "react";

interface Props {
  title: string;
  summary?: string;
  actions?: ReactNode;
  /** Fills the window and leaves scrolling to its parts, as a chat does. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, summary, actions, fill, children }: Props) {
  return (
    <div className={fill ? "page page-fill" : "page"}>
      <title>{`${title} · Mansard`}</title>
      <div className="page-head">
        <div>
          <h1 className="display">{title}</h1>
          {summary && <p className="note">{summary}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      <div className={fill ? "page-body" : "page-body stack"}>{children}</div>
    </div>
  );
}
