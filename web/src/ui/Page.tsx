import { ChevronLeft } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";

interface Props {
  title: string;
  summary?: string;
  /** The page that this one lies under. */
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** Fills the window and leaves scrolling to its parts, as a chat does. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, summary, back, actions, fill, children }: Props) {
  const page = useRef<HTMLDivElement>(null);
  const isSubpage = !!back;

  // The shell does this only on a move between sections.
  useEffect(() => {
    const main = isSubpage ? page.current?.closest("main") : undefined;
    main?.focus();
    main?.scrollTo(0, 0);
  }, [isSubpage]);

  return (
    <div ref={page} className={fill ? "page page-fill" : "page"}>
      <title>{`${title} · Mansard`}</title>
      <div className="page-head">
        <div>
          {back && (
            <a className="page-back note" href={back.href}>
              <ChevronLeft />
              {back.label}
            </a>
          )}
          <h1 className="display">{title}</h1>
          {summary && <p className="note">{summary}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      <div className={fill ? "page-body" : "page-body stack"}>{children}</div>
    </div>
  );
}
