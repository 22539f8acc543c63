/** How far long work has come. Without a share, only that it goes on. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <div className="progress">
      <p className="note" role="status">
        {label}
      </p>
      <progress key={share === undefined ? "open" : "known"} aria-label={label} value={share} />
    </div>
  );
}
