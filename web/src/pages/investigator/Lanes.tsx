import { Circle, ListChecks, LoaderCircle } from "lucide-react";

import { humanize } from "@/lib/format";
import { VERDICTS } from "@/plan";
import { Badge, Card, Disclosure, Empty, Prose, type Tone } from "@/ui";

import { Thumbnail } from "../buildings/Thumbnail";
import type { Controls } from "./Investigation";
import { Todos } from "./Todos";
import { cellsOf, OMISSIONS, subjectOf, type Cell, type Lane, type Workspace } from "./workspace";

const STATES: Record<Lane["status"], { label: string; tone: Tone }> = {
  queued: { label: "Queued", tone: "neutral" },
  running: { label: "Measuring", tone: "info" },
  waiting: { label: "Waits for approval", tone: "warning" },
  done: { label: "Done", tone: "neutral" },
  stopped: { label: "Stopped", tone: "warning" },
  failed: { label: "Error", tone: "danger" },
};

interface Props {
  workspace: Workspace;
  controls: Controls;
}

export function Lanes({ workspace, controls }: Props) {
  const { lanes, plan, budget, skills } = workspace;
  if (!lanes.length && !plan.length)
    return (
      <Empty icon={ListChecks} title="Nothing has run yet">
        Each building gets a lane here once the checks begin.
      </Empty>
    );
  return (
    <>
      <Card title="Plan" note={skills.length > 0 && `Skills: ${skills.map(humanize).join(", ")}`}>
        <div className="plan-and-budget">
          <Todos workspace={workspace} live={controls.busy} />
          <div className="stack stack-tight" role="group" aria-label="This turn’s budget">
            <Meter label="Tool runs" used={budget.tool_runs} most={budget.max_tool_runs} />
            <Meter label="Model calls" used={budget.model_calls} most={budget.max_model_calls} />
          </div>
        </div>
      </Card>
      {lanes.length > 0 && (
        <Card
          flush
          title="Lanes"
          note={`${lanes.filter(({ status }) => status === "done").length} of ${lanes.length} done, up to ${budget.max_lanes} at a time`}
        >
          <ul className="lanes">
            {lanes.map((lane) => (
              <LaneRow key={lane.id} lane={lane} workspace={workspace} controls={controls} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Meter({ label, used, most }: { label: string; used: number; most: number }) {
  return (
    <label className="progress note">
      <span className="row row-spread">
        {label}{" "}
        <span>
          {used} of {most}
        </span>
      </span>
      <progress value={used} max={most || 1} />
    </label>
  );
}

function LaneRow({ lane, workspace, controls }: Props & { lane: Lane }) {
  const running = controls.busy && lane.status === "running";
  const { label, tone } = STATES[lane.status === "running" && !running ? "stopped" : lane.status];
  const notes = workspace.notes.filter(({ building_id }) => lane.building_ids.includes(building_id));
  const nameOf = (id: string) => lane.building_ids.length > 1 && subjectOf(workspace, id)?.name;
  return (
    <li>
      <Thumbnail id={lane.building_ids[0] ?? ""} className="small-plan" />
      <div className="stack stack-tight">
        <div className="row row-spread">
          <h3>{lane.title}</h3>
          <Badge tone={tone}>
            {running && <LoaderCircle className="spin" />}
            {(running && lane.activity) || label}
          </Badge>
        </div>
        {lane.building_ids.map((id) => (
          <div key={id} className="row note">
            {nameOf(id) && <span className="lane-building">{nameOf(id)}</span>}
            {cellsOf(workspace, id).map((cell) => (
              <Step key={cell.tool.id} cell={cell} onShow={controls.show} />
            ))}
          </div>
        ))}
        {lane.error && <p className="lane-error">{lane.error}</p>}
        {notes.length > 0 && (
          <Disclosure
            summary={
              <>
                Notes<span className="visually-hidden"> on {lane.title}</span>
              </>
            }
          >
            {notes.map(({ id, building_id, source, text, stale }) => (
              <div key={id} className="stack stack-tight">
                <p className="row eyebrow">
                  {[nameOf(building_id), source === "case" ? "This investigation" : "Found earlier"]
                    .filter(Boolean)
                    .join(" · ")}
                  {stale && <Badge tone="warning">The plan has changed since</Badge>}
                </p>
                <div lang={workspace.language}>
                  <Prose text={text} renderLine={(line) => line} />
                </div>
              </div>
            ))}
          </Disclosure>
        )}
      </div>
    </li>
  );
}

function Step({ cell: { tool, result, omission }, onShow }: { cell: Cell; onShow: Controls["show"] }) {
  if (!result)
    return (
      <span className="lane-step">
        <Circle /> {tool.title}
        {omission && `: ${OMISSIONS[omission.reason].toLowerCase()}`}
      </span>
    );
  const { label, tone, icon: Icon } = VERDICTS[result.verdict];
  return (
    <button type="button" className={`lane-step tone-${tone}`} onClick={() => onShow({ result })}>
      <Icon role="img" aria-label={`${label}:`} /> {tool.title}
    </button>
  );
}
