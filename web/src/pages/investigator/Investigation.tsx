import { FileText } from "lucide-react";
import { useState } from "react";

import { useMedia } from "@/lib/useMedia";
import { Loaded, Page, Tabs } from "@/ui";

import { CostLink } from "../runs/CostLink";
import { BuildingPicker } from "./BuildingPicker";
import { Checks, type Switches } from "./Checks";
import { Conversation } from "./Conversation";
import { Findings } from "./Findings";
import { Lanes } from "./Lanes";
import { useIsOwn } from "./saved";
import { takeTurn, useWorkspace, type Turn } from "./turns";
import { mostTelling, type Cited, type TurnRequest, type Workspace } from "./workspace";

type Tab = "conversation" | "checks" | "progress" | "findings";

/** What the parts of the page may do. Someone else's workspace can only be read. */
export interface Controls {
  busy: boolean;
  own: boolean;
  send: (request: TurnRequest) => void;
  pickBuildings: () => void;
  show: (cited: Cited) => void;
}

export function Investigation({ id }: { id: string }) {
  const { query, turn } = useWorkspace(id);
  const hasFindings = query.data && mostTelling(query.data);
  return (
    <Page
      fill
      title={query.data?.title || "Investigation"}
      back={{ href: "#/investigator", label: "Investigator" }}
      actions={
        <>
          <CostLink conversation={id} />
          {hasFindings && (
            <a className="button button-secondary" href={`#/investigator/${id}/report`}>
              <FileText />
              Report
            </a>
          )}
        </>
      }
    >
      <div className="investigation">
        <Loaded query={query} label="Opening the investigation">
          {(workspace) => <Desk workspace={workspace} turn={turn} />}
        </Loaded>
      </div>
    </Page>
  );
}

function Desk({ workspace, turn }: { workspace: Workspace; turn: Turn }) {
  const wide = useMedia("(min-width: 1061px)");
  const [chosenTab, setTab] = useState<Tab>();
  const [shown, setShown] = useState<Cited>();
  const [switches, setSwitches] = useState<Switches>({});
  const [picking, setPicking] = useState(false);
  const busy = !!turn.busy;

  const controls: Controls = {
    busy,
    own: useIsOwn(workspace.id),
    pickBuildings: () => setPicking(true),
    send(request) {
      if (busy) return;
      // Switching a tool begins a new run, which would withdraw the approval that is being answered.
      const decides = workspace.approvals.some(({ id }) => id in (request.answers ?? {}));
      const switched = !decides && Object.keys(switches).length > 0;
      void takeTurn(
        workspace.id,
        switched ? { ...request, tools: switches } : request,
        () => switched && setSwitches({}),
      );
      setShown(undefined);
      setTab(undefined);
    },
    show(cited) {
      setShown(cited);
      setTab("findings");
    },
  };

  const conversation = <Conversation workspace={workspace} turn={turn} controls={controls} />;
  const tabs: { id: Tab; label: string; count?: number }[] = [
    { id: "conversation", label: "Chat", count: workspace.questions.length },
    { id: "checks", label: "Checks", count: workspace.tools.filter(({ enabled }) => enabled).length },
    { id: "progress", label: "Progress" },
    { id: "findings", label: "Findings" },
  ];
  const offered = wide ? tabs.slice(1) : tabs;
  const tab = offered.find(({ id }) => id === chosenTab)?.id ?? (wide ? stageOf(workspace) : "conversation");

  return (
    <div className="investigation-desk">
      {wide && conversation}
      <div className="investigation-board" onFocus={() => setTab((chosen) => chosen ?? tab)}>
        <Tabs label="Investigation" tabs={offered} current={tab} onChange={setTab}>
          {tab === "conversation" && conversation}
          {tab === "checks" && (
            <Checks workspace={workspace} switches={switches} onSwitch={setSwitches} controls={controls} />
          )}
          {tab === "progress" && <Lanes workspace={workspace} controls={controls} />}
          {tab === "findings" && <Findings workspace={workspace} shown={shown} onShow={controls.show} />}
        </Tabs>
      </div>
      {picking && (
        <BuildingPicker
          chosen={workspace.focus}
          action="Check"
          onChoose={(building_ids) => controls.send({ building_ids })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

/** The board follows the work, until the person turns to a part of it. */
function stageOf(workspace: Workspace): Tab {
  const { status, lanes, questions } = workspace;
  if (status === "done") return mostTelling(workspace) ? "findings" : "checks";
  const working = status === "running" || questions.some(({ kind }) => kind === "approval");
  return working && lanes.length ? "progress" : "checks";
}
