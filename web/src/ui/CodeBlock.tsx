/** Text exactly as it is, or any other value as JSON. */
export function CodeBlock({ label, value }: { label: string; value: unknown }) {
  return (
    <pre className="code-block" role="group" aria-label={label} tabIndex={0}>
      {typeof value === "string" ? value : JSON.stringify(value, null, 2)}
    </pre>
  );
}
