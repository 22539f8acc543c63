import "./buildings.css";

import { Building2, ListOrdered, PencilRuler, Upload } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";

import { plural } from "@/lib/format";
import { unitsOf } from "@/plan";
import { Badge, Button, Card, Empty, Field, Loaded, Page } from "@/ui";

import { SOURCES } from "./DetailsPanel";
import { useBuildings, useReports, type Summary } from "./queries";
import { ReportList } from "./ReportList";
import { Thumbnail } from "./Thumbnail";
import { UploadDialog } from "./UploadDialog";

const SEARCH_FROM = 24;
const LATEST_REPORTS = 8;

export function BuildingsPage() {
  const [, navigate] = useLocation();
  const buildings = useBuildings();
  const reports = useReports().data ?? [];
  const [uploading, setUploading] = useState(false);
  const [search, setSearch] = useState("");
  const [allReports, setAllReports] = useState(false);
  const matches = ({ name, city, listing_id }: Summary) =>
    [name, city, listing_id].join(" ").toLowerCase().includes(search.trim().toLowerCase());

  return (
    <Page
      title="Buildings"
      summary="Floor plans, and what can be measured on them"
      actions={
        <>
          <a className="button button-secondary" href="#/buildings/trace">
            <PencilRuler />
            Trace
          </a>
          <Button variant="primary" icon={Upload} onClick={() => setUploading(true)}>
            Upload
          </Button>
        </>
      }
    >
      <Loaded query={buildings} label="Loading buildings">
        {(all) =>
          all.length ? (
            <>
              {all.length >= SEARCH_FROM && (
                <div className="building-search">
                  <Field label="Find a building" hint={search && `${all.filter(matches).length} found`}>
                    <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
                  </Field>
                </div>
              )}
              <Cities buildings={all.filter(matches)} />
            </>
          ) : (
            <Empty icon={Building2} title="No buildings yet">
              Upload an IFC model, a RoomPlan scan or measured rooms, or trace a picture of a plan.
            </Empty>
          )
        }
      </Loaded>
      {reports.length > 0 && (
        <Card
          title="Reports"
          actions={
            reports.length > LATEST_REPORTS && (
              <Button onClick={() => setAllReports(!allReports)}>{allReports ? "Show the latest" : "Show all"}</Button>
            )
          }
        >
          <ReportList reports={allReports ? reports : reports.slice(0, LATEST_REPORTS)} />
        </Card>
      )}
      {uploading && (
        <UploadDialog
          onAdded={(ids) => (ids.length === 1 ? navigate(`/buildings/${ids[0]}`) : setUploading(false))}
          onClose={() => setUploading(false)}
        />
      )}
    </Page>
  );
}

function Cities({ buildings }: { buildings: Summary[] }) {
  const cities = [...new Set(buildings.map(({ city }) => city))].sort((a, b) => (a ?? "").localeCompare(b ?? ""));
  return cities.map((city) => {
    const here = buildings.filter((building) => building.city === city);
    return (
      <section key={city} className="city" aria-label={city ?? "No city given"}>
        <div className="row row-spread">
          <h2>
            {city ?? "No city given"} <span className="note">{plural(here.length, "building")}</span>
          </h2>
          {city && (
            <a className="button button-quiet" href={`#/buildings/cities/${encodeURIComponent(city)}`}>
              <ListOrdered />
              Compare all<span className="visually-hidden"> in {city}</span>
            </a>
          )}
        </div>
        <ul className="building-cards">
          {here.map((building) => (
            <BuildingCard key={building.id} summary={building} />
          ))}
        </ul>
      </section>
    );
  });
}

function BuildingCard({ summary }: { summary: Summary }) {
  const { id, name, property_name, storeys, rooms, area_m2, country, source, listing_id } = summary;
  return (
    <li className="card building-card">
      <Thumbnail id={id} className="building-picture" />
      <div className="building-facts">
        <h3>
          <a href={`#/buildings/${encodeURIComponent(id)}`}>{name}</a>
        </h3>
        <p className="note">
          {plural(storeys, "storey")} · {plural(rooms, "room")} · {unitsOf(country).area(area_m2)}
        </p>
        <div className="row">
          <Badge>{SOURCES[source]}</Badge>
          {listing_id && <Badge tone="accent">{listing_id}</Badge>}
          {property_name !== name && <span className="note">{property_name}</span>}
        </div>
      </div>
    </li>
  );
}
