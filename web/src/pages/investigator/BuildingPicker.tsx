import { Building2, Upload } from "lucide-react";
import { useState } from "react";

import { plural } from "@/lib/format";
import { unitsOf } from "@/plan";
import { Button, Dialog, Empty, Field, Loaded } from "@/ui";

import { useBuildings, type Summary } from "../buildings/queries";
import { Thumbnail } from "../buildings/Thumbnail";
import { UploadDialog } from "../buildings/UploadDialog";
import { MOST_BUILDINGS } from "./workspace";

const MOST_SHOWN = 200;

interface Props {
  chosen: string[];
  /** The verb on the button: "Check" gives "Check 3 buildings". */
  action: string;
  onChoose: (ids: string[]) => void;
  onClose: () => void;
}

export function BuildingPicker({ chosen, action, onChoose, onClose }: Props) {
  const buildings = useBuildings();
  const [ids, setIds] = useState(chosen);
  const [search, setSearch] = useState("");
  const [uploading, setUploading] = useState(false);
  const found = (buildings.data ?? []).filter(({ name, property_name, city, listing_id }) =>
    [name, property_name, city, listing_id].join(" ").toLowerCase().includes(search.trim().toLowerCase()),
  );
  const shown = found.slice(0, MOST_SHOWN);
  const cities = [...new Set(shown.map(({ city }) => city))].sort((a, b) => (a ?? "").localeCompare(b ?? ""));
  const tooMany = ids.length > MOST_BUILDINGS;

  function tick(these: string[], on: boolean) {
    setIds((ids) => [...ids.filter((id) => !these.includes(id)), ...(on ? these : [])]);
  }

  return (
    <>
      <Dialog title="Choose buildings" onClose={onClose}>
        <div className="picker-head">
          <Field label="Find a building" hint={search && `${found.length} found`}>
            <input
              type="search"
              placeholder="Name, city or listing id"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          </Field>
          <Button icon={Upload} onClick={() => setUploading(true)}>
            Upload
          </Button>
        </div>
        <Loaded query={buildings} label="Loading buildings">
          {(all) =>
            all.length ? (
              cities.map((city) => (
                <City
                  key={city}
                  city={city}
                  buildings={shown.filter((one) => one.city === city)}
                  ids={ids}
                  onTick={tick}
                />
              ))
            ) : (
              <Empty icon={Building2} title="No buildings yet">
                Upload an IFC model, a RoomPlan scan or measured rooms.
              </Empty>
            )
          }
        </Loaded>
        {found.length > shown.length && <p className="note">Search to find the other {found.length - shown.length}.</p>}
        <div className="picker-foot row row-spread">
          <p className="note" role="status">
            {tooMany ? `Choose ${MOST_BUILDINGS} at most.` : `${ids.length} of ${buildings.data?.length ?? 0} chosen`}
          </p>
          <Button
            variant="primary"
            disabled={tooMany || !ids.length}
            onClick={() => {
              onChoose(ids);
              onClose();
            }}
          >
            {action} {ids.length ? plural(ids.length, "building") : "buildings"}
          </Button>
        </div>
      </Dialog>
      {uploading && (
        <UploadDialog
          onAdded={(added) => {
            tick(added, true);
            setSearch("");
            setUploading(false);
          }}
          onClose={() => setUploading(false)}
        />
      )}
    </>
  );
}

interface CityProps {
  city: string | null;
  buildings: Summary[];
  ids: string[];
  onTick: (ids: string[], on: boolean) => void;
}

function City({ city, buildings, ids, onTick }: CityProps) {
  const here = buildings.map(({ id }) => id);
  const allChosen = here.every((id) => ids.includes(id));
  const name = city ?? "No city given";
  return (
    <div className="stack stack-tight" role="group" aria-label={name}>
      <div className="row row-spread">
        <h3>{name}</h3>
        {here.length > 1 && (
          <Button variant="quiet" onClick={() => onTick(here, !allChosen)}>
            {allChosen ? "Clear all" : "Select all"}
            <span className="visually-hidden"> in {name}</span>
          </Button>
        )}
      </div>
      <div className="picker-grid">
        {buildings.map(({ id, name, rooms, area_m2, country, listing_id }) => (
          <label key={id} className="picker-building tick">
            <input type="checkbox" checked={ids.includes(id)} onChange={({ target }) => onTick([id], target.checked)} />
            <Thumbnail id={id} className="small-plan" />
            <span>
              <strong>{name}</strong>{" "}
              <span className="note">
                {[plural(rooms, "room"), unitsOf(country).area(area_m2), listing_id].filter(Boolean).join(" · ")}
              </span>
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
