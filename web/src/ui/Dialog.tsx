import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";

import { IconButton } from "./Button";

interface Props {
  title: string;
  /** Slides in at the side, for reading beside the page. */
  drawer?: boolean;
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, drawer, closeLabel = "Close", onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();

  // Closing before the element leaves the page gives the focus back to whatever opened it.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input, textarea")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the backdrop's keyboard twin is Escape
    <dialog
      ref={ref}
      className={drawer ? "dialog dialog-drawer" : "dialog"}
      aria-labelledby={heading}
      // Not `close`: that comes a task later, and could shut a dialog that was reopened meanwhile.
      onCancel={(event) => {
        // A file input inside sends its own `cancel`.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={closeLabel} onClick={onClose} />
      </div>
      <div className="dialog-body stack" role="group" aria-labelledby={heading} tabIndex={drawer ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}
