import { useId } from "react";

import { Field } from "@/ui";

import { useBuildings } from "./queries";

/** A form's `city`, which suggests those that have buildings already. */
export function CityField({ city }: { city?: string | null }) {
  const list = useId();
  const cities = new Set(useBuildings().data?.flatMap(({ city }) => city ?? []));
  return (
    <>
      <Field label="City" hint="optional">
        <input name="city" list={list} maxLength={200} defaultValue={city ?? ""} />
      </Field>
      <datalist id={list}>
        {[...cities].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
