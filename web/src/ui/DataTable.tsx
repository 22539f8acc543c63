import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import { useState, type ReactNode } from "react";

import { formatNumber } from "@/lib/format";

import { Button } from "./Button";

type Sortable = string | number | null | undefined;

export interface Column<Row> {
  title: string;
  /** What the column sorts by, and shows unless `render` is given. */
  value: (row: Row) => Sortable;
  render?: (row: Row) => ReactNode;
  /** Rows are ordered by this first, where values of different kinds cannot be compared. */
  kind?: (row: Row) => string;
  numeric?: boolean;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  pageSize?: number;
}

export function DataTable<Row>({ label, columns, rows, pageSize = 25 }: Props<Row>) {
  const [order, setOrder] = useState<{ title: string; descending: boolean }>();
  const [limit, setLimit] = useState(pageSize);
  const sortedBy = columns.find((column) => column.title === order?.title);
  const sorted = sortedBy ? sortRows(rows, sortedBy, order?.descending ? -1 : 1) : rows;

  return (
    <>
      <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
        <table className="table" aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, numeric }) => {
                const direction = order?.title !== title ? undefined : order.descending ? "descending" : "ascending";
                const Arrow = direction ? { ascending: ArrowUp, descending: ArrowDown }[direction] : ChevronsUpDown;
                return (
                  <th key={title} scope="col" aria-sort={direction} data-numeric={numeric}>
                    <button onClick={() => setOrder({ title, descending: direction === "ascending" })}>
                      {title}
                      <Arrow />
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, limit).map((row, index) => (
              <tr key={index}>
                {columns.map(({ title, numeric, value, render = value }) => (
                  <td key={title} data-numeric={numeric}>
                    {render(row) ?? <span className="note">–</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > limit && (
        <div className="table-more row row-spread">
          <span className="note">
            {formatNumber(limit)} of {formatNumber(rows.length)} shown
          </span>
          <Button onClick={() => setLimit(limit * 4)}>Show more</Button>
        </div>
      )}
    </>
  );
}

const alphabet = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Rows without a value come last in both directions. */
function sortRows<Row>(rows: Row[], { value, kind }: Column<Row>, sign: number): Row[] {
  return [...rows].sort((first, second) => {
    const [a, b] = [value(first), value(second)];
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    const byKind = kind ? alphabet.compare(kind(first), kind(second)) : 0;
    return byKind || sign * (typeof a === "number" && typeof b === "number" ? a - b : alphabet.compare(`${a}`, `${b}`));
  });
}
