import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";

import { formatNumber, humanize } from "@/lib/format";
import { areaOf, roomLabel, unitsOf, type Room } from "@/plan";
import { Button, Confirm, DataTable, type Column } from "@/ui";

import { DetailsDialog } from "./DetailsDialog";
import { Panoramas } from "./Panoramas";
import { deleteBuilding, type Stored } from "./queries";

export const SOURCES: Record<string, string> = {
  ifc: "IFC model",
  roomplan: "RoomPlan scan",
  measured: "Measured",
  traced: "Traced",
};

export function DetailsPanel({ building, onSelect }: { building: Stored; onSelect: (id: string) => void }) {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<"edit" | "delete">();
  const { plan, record, listing_id, position } = building;
  const units = unitsOf(building.country);
  const facts = {
    Listing: listing_id && <a href={`#/listings/${encodeURIComponent(listing_id)}`}>{listing_id}</a>,
    City: building.city,
    Position: position && `${formatNumber(position.latitude, 5)}, ${formatNumber(position.longitude, 5)}`,
    "Stated area": record.area_m2 && units.area(record.area_m2),
    "Stated rooms": record.rooms,
    "Stated bedrooms": record.bedrooms,
    "Stated storeys": record.storeys,
    Claims: record.claims.join(", "),
    Use: record.use && humanize(record.use),
    Sprinklers: record.sprinklers === null ? null : record.sprinklers ? "Yes" : "No",
    Plan: SOURCES[plan.source],
    Shared: building.shared ? "With every guest and broker" : null,
  };
  const columns: Column<Room>[] = [
    {
      title: "Room",
      value: roomLabel,
      render: (room) => (
        <button type="button" className="room-link" onClick={() => onSelect(room.id)}>
          {roomLabel(room)}
        </button>
      ),
    },
    { title: "Storey", value: (room) => plan.storeys.find(({ id }) => id === room.storey_id)?.name },
    { title: "Area", numeric: true, value: areaOf, render: (room) => units.area(areaOf(room)) },
  ];

  async function remove() {
    await deleteBuilding(building.id);
    navigate("/buildings", { replace: true });
  }

  return (
    <>
      <div className="row row-spread">
        <h2 className="eyebrow">Record</h2>
        {building.may_change && (
          <Button icon={Pencil} onClick={() => setDialog("edit")}>
            Edit details
          </Button>
        )}
      </div>
      <dl className="facts">
        {Object.entries(facts)
          .filter(([, value]) => value !== null && value !== "")
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <Panoramas building={building} />
      <h2 className="eyebrow">Rooms</h2>
      <div className="panel-table">
        <DataTable label="Rooms" columns={columns} rows={plan.rooms} pageSize={12} />
      </div>
      <h2 className="eyebrow">How the plan was read</h2>
      <ul className="result-lines note">
        {plan.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
        <li>Door swings and stair treads are drawn by convention. They are not measurements.</li>
      </ul>
      {building.may_change && (
        <div className="row">
          <Button variant="danger" icon={Trash2} onClick={() => setDialog("delete")}>
            Delete building
          </Button>
        </div>
      )}
      {dialog === "edit" && <DetailsDialog building={building} onClose={() => setDialog(undefined)} />}
      {dialog === "delete" && (
        <Confirm
          title={`Delete ${building.name}?`}
          action="Delete it"
          onConfirm={remove}
          onClose={() => setDialog(undefined)}
        >
          Its plan, what-ifs, panoramas and reports are deleted for good.
        </Confirm>
      )}
    </>
  );
}
