import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Info, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import { messageOf } from "@/api/client";

import type { Tone } from "./Badge";
import { Button } from "./Button";

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p className="note">{children}</p>}
    </div>
  );
}

export function Loading({ label }: { label: string }) {
  return (
    <p className="loading note" role="status">
      <LoaderCircle className="spin" />
      {label}…
    </p>
  );
}

export function Notice({ tone = "info", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <div className={`notice tone-${tone}`}>
      <Info />
      <div>{children}</div>
    </div>
  );
}

interface FailureProps {
  error: unknown;
  onRetry?: () => unknown;
  retryLabel?: string;
}

export function Failure({ error, onRetry, retryLabel = "Try again" }: FailureProps) {
  return (
    <div className="notice tone-danger" role="alert">
      <CircleAlert />
      <div>{typeof error === "string" ? error : messageOf(error)}</div>
      {onRetry && <Button onClick={() => onRetry()}>{retryLabel}</Button>}
    </div>
  );
}

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  label: string;
  children: (data: T) => ReactNode;
}

/** A query's data once it is there, and its loading or error state until then. */
export function Loaded<T>({ query, label, children }: LoadedProps<T>) {
  if (query.isPending) return <Loading label={label} />;
  return (
    <>
      {query.error && <Failure error={query.error} onRetry={query.refetch} />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
