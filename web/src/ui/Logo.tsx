/** A mansard roof with its dormer. */
export function Mark() {
  return (
    <svg className="mark" viewBox="3 3 26 26" aria-hidden>
      <path d="M16 6l8.5 4.5L28 25h-8.5v-7a3.5 3.5 0 0 0-7 0v7H4l3.5-14.5z" />
    </svg>
  );
}

export function Wordmark() {
  return (
    <span className="wordmark">
      <Mark />
      Mansard
    </span>
  );
}
