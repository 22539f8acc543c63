import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";

import type { Schemas } from "@/api/client";
import { submitted } from "@/lib/forms";
import { useMay } from "@/shell/session";
import { Button, Dialog, Failure, Field } from "@/ui";

import { CityField } from "./CityField";
import { listIn } from "./InputFields";
import { changeBuilding, type Stored } from "./queries";

const COUNTS = [
  { name: "area_m2", label: "Stated area, m²", min: 1, step: "any" },
  { name: "rooms", label: "Stated rooms", min: 0.5, step: 0.5 },
  { name: "bedrooms", label: "Stated bedrooms", min: 0, step: 1 },
  { name: "storeys", label: "Stated storeys", min: 1, step: 1 },
] as const;

export function DetailsDialog({ building, onClose }: { building: Stored; onClose: () => void }) {
  const may = useMay();
  const { own_record: own, record } = building;
  const saving = useMutation({
    mutationFn: (changes: Schemas["Changes"]) => changeBuilding(building.id, changes),
    onSuccess: onClose,
  });

  function save(event: FormEvent<HTMLFormElement>) {
    const text = submitted(event);
    const number = (name: string) => (text(name) ? Number(text(name)) : null);
    saving.mutate({
      name: text("name"),
      // A city that comes from the listing should go on following it.
      ...(text("city") !== (building.city ?? "") && { city: text("city") || null }),
      ...(may("broker") && { listing_id: text("listing_id") || null }),
      ...(may("staff") && { shared: !!text("shared") }),
      record: {
        area_m2: number("area_m2"),
        rooms: number("rooms"),
        bedrooms: number("bedrooms"),
        storeys: number("storeys"),
        claims: listIn(text("claims")),
        use: (text("use") || null) as typeof own.use,
        sprinklers: text("sprinklers") ? text("sprinklers") === "true" : null,
      },
    });
  }

  return (
    <Dialog title="Building details" onClose={onClose}>
      <form className="stack" onSubmit={save}>
        <Field label="Name">
          <input name="name" required maxLength={200} defaultValue={building.name} />
        </Field>
        <div className="field-grid">
          <CityField city={building.city} />
          {may("broker") && (
            <Field label="Listing id" hint="optional">
              <input name="listing_id" maxLength={200} defaultValue={building.listing_id ?? ""} />
            </Field>
          )}
        </div>
        <div className="field-grid">
          {COUNTS.map(({ name, label, ...limits }) => (
            <Field key={name} label={label}>
              <input
                name={name}
                type="number"
                {...limits}
                defaultValue={own[name] ?? ""}
                placeholder={String(record[name] ?? "")}
              />
            </Field>
          ))}
          <Field label="Use">
            <select name="use" defaultValue={own.use ?? ""}>
              <option value="">Not stated</option>
              <option value="residential">Residential</option>
              <option value="business">Business</option>
            </select>
          </Field>
          <Field label="Sprinklers">
            <select name="sprinklers" defaultValue={String(own.sprinklers ?? "")}>
              <option value="">Not stated</option>
              <option value="true">Yes</option>
              <option value="false">No</option>
            </select>
          </Field>
        </div>
        <Field label="Claims" hint="such as step-free, lift">
          <input name="claims" maxLength={500} defaultValue={own.claims.join(", ")} />
        </Field>
        {may("staff") && (
          <label className="tick">
            <input name="shared" type="checkbox" defaultChecked={building.shared} />
            Show it to every guest and broker
          </label>
        )}
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" busy={saving.isPending}>
          Save details
        </Button>
      </form>
    </Dialog>
  );
}
