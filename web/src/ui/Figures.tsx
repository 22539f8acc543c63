/** A row of headline figures, by label. */
export function Figures({ values }: { values: Record<string, string | undefined> }) {
  return (
    <dl className="figures">
      {Object.entries(values).map(
        ([label, value]) =>
          value !== undefined && (
            <div key={label}>
              <dt className="note">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
