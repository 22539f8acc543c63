import type { ChangeEvent, ReactNode } from "react";

import { Field } from "@/ui";

import type { Options } from "./queries";

interface Props {
  options: Options;
  /** The file says itself that it is complete. */
  declaresFull?: boolean;
  onChange: (changes: Partial<Options>) => void;
  /** Fields to show first. */
  children?: ReactNode;
}

export function OptionFields({ options, declaresFull, onChange, children }: Props) {
  const bound = (name: "currency" | "offer_type" | "area_unit" | "city" | "date_order" | "decimal_mark") => ({
    value: options[name] ?? "",
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange({ [name]: target.value || null }),
  });
  return (
    <>
      <div className="import-options">
        {children}
        <Field label="Currency" hint="such as EUR">
          <input maxLength={3} {...bound("currency")} />
        </Field>
        <Field label="Offer">
          <select {...bound("offer_type")}>
            <option value="">As the file says</option>
            <option value="rent">To rent</option>
            <option value="sale">For sale</option>
          </select>
        </Field>
        <Field label="Area unit">
          <select {...bound("area_unit")}>
            <option value="">As the file says</option>
            <option value="m2">m²</option>
            <option value="sqft">sq ft</option>
          </select>
        </Field>
        <Field label="City">
          <input maxLength={200} {...bound("city")} />
        </Field>
        <Field label="Date order">
          <select {...bound("date_order")}>
            <option value="">As the file says</option>
            <option value="dmy">Day first: 31/01</option>
            <option value="mdy">Month first: 01/31</option>
          </select>
        </Field>
        <Field label="Decimal mark">
          <select {...bound("decimal_mark")}>
            <option value="">As the file says</option>
            <option value="point">Point: 1,234.5</option>
            <option value="comma">Comma: 1.234,5</option>
          </select>
        </Field>
      </div>
      {declaresFull ? (
        <p className="note">The file says that it is all of this source’s stock, so what it omits is withdrawn.</p>
      ) : (
        <label className="tick">
          <input type="checkbox" checked={options.full} onChange={({ target }) => onChange({ full: target.checked })} />
          The file is all of this source’s stock: withdraw what it omits
        </label>
      )}
    </>
  );
}
