import { FileText } from "lucide-react";
import { useState } from "react";
import { useLocation, useParams } from "wouter";

import { plural } from "@/lib/format";
import { areaOf, gapLabel, PlanView, roomLabel, unitsOf } from "@/plan";
import { Button, Empty, Loaded, Page, Tabs } from "@/ui";

import { useChecking } from "./checking";
import { ChecksPanel } from "./ChecksPanel";
import { DetailsPanel, SOURCES } from "./DetailsPanel";
import { EditPanel } from "./EditPanel";
import { useBuilding, useHistory, useReports, useResult, type Stored } from "./queries";
import { ReportList } from "./ReportList";

export const BACK = { href: "#/buildings", label: "Buildings" };

export function BuildingPage() {
  const { id = "" } = useParams();
  return <OneBuilding key={id} id={id} />;
}

function OneBuilding({ id }: { id: string }) {
  const { branch } = useChecking(id);
  const building = useBuilding(id, branch);
  return (
    <Page title={building.data?.name ?? "Building"} back={BACK} actions={<Versions id={id} />}>
      <Loaded query={building} label="Loading the plan">
        {(building) => <Workbench building={building} />}
      </Loaded>
    </Page>
  );
}

function Versions({ id }: { id: string }) {
  const { branch, update } = useChecking(id);
  const history = useHistory(id).data;
  if (!history || (!history.branches.length && !branch)) return null;
  return (
    <label className="field versions" data-what-if={!!branch}>
      <span className="visually-hidden">Version of the plan</span>
      <select value={branch ?? ""} onChange={({ target }) => update({ branch: target.value || undefined })}>
        <option value="">As built</option>
        {history.branches.map(({ id }, index) => (
          <option key={id} value={id}>
            What-if {index + 1}
          </option>
        ))}
        {branch && history.branches.every(({ id }) => id !== branch) && <option value={branch}>What-if</option>}
      </select>
    </label>
  );
}

function Workbench({ building }: { building: Stored }) {
  const [, navigate] = useLocation();
  const { asked } = useChecking(building.id);
  const result = useResult(building, asked);
  const reports = useReports(building.id);
  const [selected, setSelected] = useState<string>();
  const tabs = [
    { id: "checks", label: "Checks" },
    { id: "edit", label: "Edit" },
    { id: "details", label: "Details" },
    { id: "reports", label: "Reports", count: reports.data?.length },
  ];
  const wanted = useParams().tab;
  const tab = tabs.find(({ id }) => id === wanted)?.id ?? "checks";
  const turnTo = (tab: string) => navigate(`/buildings/${building.id}/${tab}`, { replace: true });

  function edit(id: string) {
    setSelected(id);
    turnTo("edit");
    document.querySelector(".panel .tabs-list")?.scrollIntoView({ block: "center" });
  }

  // On a phone the plan lies above the list, out of sight.
  function show(id?: string) {
    setSelected(id);
    if (id) requestAnimationFrame(() => document.querySelector(".plan-view")?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <div className="workbench" data-tab={tab}>
      <PlanView building={building} result={result.data} selected={selected} onSelect={setSelected}>
        <div className="plan-caption note">
          <Caption
            building={building}
            selected={selected}
            subject={result.data?.findings.find(({ id }) => id === selected)}
            onEdit={edit}
          />
        </div>
      </PlanView>
      <div className="card panel">
        <Tabs label="Building" tabs={tabs} current={tab} onChange={turnTo}>
          {tab === "checks" && <ChecksPanel building={building} result={result} selected={selected} onSelect={show} />}
          {tab === "edit" && <EditPanel building={building} selected={selected} onSelect={setSelected} />}
          {tab === "details" && <DetailsPanel building={building} onSelect={show} />}
          {tab === "reports" && (
            <Loaded query={reports} label="Loading reports">
              {(reports) =>
                reports.length ? (
                  <ReportList reports={reports} />
                ) : (
                  <Empty icon={FileText} title="No reports yet">
                    Run a check and save its result, to print it or to come back to it.
                  </Empty>
                )
              }
            </Loaded>
          )}
        </Tabs>
      </div>
    </div>
  );
}

interface CaptionProps {
  building: Stored;
  selected?: string;
  subject?: { text: string; subject_id: string | null };
  onEdit: (id: string) => void;
}

/** What is selected on the plan, or else the building in a line. */
function Caption({ building, selected, subject, onEdit }: CaptionProps) {
  const { plan, city, country, branch, revision } = building;
  const { area, length } = unitsOf(country);
  const room = plan.rooms.find(({ id }) => id === (subject?.subject_id ?? selected));
  const door = plan.doors.find(({ id }) => id === (subject?.subject_id ?? selected));
  const part = room ?? door;

  function facts() {
    if (subject) return [subject.text];
    if (room) return [roomLabel(room), area(areaOf(room)), room.height_m && `${length(room.height_m)} high`];
    if (door) {
      const clear = door.clear_width_m ? `${length(door.clear_width_m)} clear` : "clear width not measured";
      return [gapLabel(plan, door), `${length(door.width_m)} nominal`, clear];
    }
    const counts = [plural(plan.storeys.length, "storey"), plural(plan.rooms.length, "room")];
    return [city, ...counts, SOURCES[plan.source], `${branch ? "What-if" : "As built"}, revision ${revision}`];
  }

  return (
    <>
      <p>{facts().filter(Boolean).join(" · ")}</p>
      {part && (
        <Button variant="chip" onClick={() => onEdit(part.id)}>
          Edit {room ? "room" : "door"}
        </Button>
      )}
    </>
  );
}
