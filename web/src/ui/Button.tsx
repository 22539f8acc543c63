import { Download, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"button">, "className"> {
  variant?: "primary" | "secondary" | "quiet" | "danger" | "chip";
  icon?: LucideIcon;
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function Button({ variant = "secondary", icon: Icon, busy, onClick, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button button-${variant}${children ? "" : " button-square"}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} />;
}

/** A file that this server makes. */
export function DownloadLink({ href, children }: { href: string; children: string }) {
  return (
    <a className="button button-secondary" href={href} download aria-label={`Download ${children}`}>
      <Download />
      {children}
    </a>
  );
}
