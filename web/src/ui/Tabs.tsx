import { useId, type KeyboardEvent, type ReactNode } from "react";

interface Props<Id> {
  label: string;
  tabs: { id: Id; label: string; count?: number }[];
  current: Id;
  onChange: (id: Id) => void;
  /** There is room for all panes, so no tabs show. The content stays mounted, and keeps what was typed or opened. */
  unfolded?: boolean;
  /** The current tab's content. */
  children: ReactNode;
}

export function Tabs<Id extends string>({ label, tabs, current, onChange, unfolded, children }: Props<Id>) {
  const prefix = useId();

  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(prefix + tab.id)?.focus();
  }

  return (
    <div className="tabs">
      {!unfolded && (
        <div className="tabs-list" role="tablist" aria-label={label}>
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              id={prefix + tab.id}
              type="button"
              role="tab"
              aria-selected={tab.id === current}
              aria-controls={prefix}
              tabIndex={tab.id === current ? 0 : -1}
              onClick={() => onChange(tab.id)}
              onKeyDown={(event) => move(event, index)}
            >
              {tab.label} {!!tab.count && <span className="badge tone-neutral">{tab.count}</span>}
            </button>
          ))}
        </div>
      )}
      <div
        id={prefix}
        className="tabs-panel stack"
        {...(!unfolded && { role: "tabpanel", "aria-labelledby": prefix + current })}
      >
        {children}
      </div>
    </div>
  );
}
