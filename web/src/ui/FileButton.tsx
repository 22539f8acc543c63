import type { LucideIcon } from "lucide-react";
import { useRef } from "react";

import { Button, IconButton } from "./Button";

interface Props {
  label: string;
  icon: LucideIcon;
  accept: string;
  multiple?: boolean;
  iconOnly?: boolean;
  busy?: boolean;
  onPick: (files: File[]) => void;
}

/** A button that opens the file picker. */
export function FileButton({ label, icon, accept, multiple, iconOnly, busy, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const open = () => input.current?.click();
  return (
    <>
      {iconOnly ? (
        <IconButton icon={icon} label={label} aria-disabled={busy} onClick={busy ? undefined : open} />
      ) : (
        <Button icon={icon} busy={busy} onClick={open}>
          {label}
        </Button>
      )}
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
