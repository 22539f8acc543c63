import "./desk.css";

import { SquarePen } from "lucide-react";
import { useRef, useState } from "react";
import { useParams } from "wouter";

import { useStore } from "@/lib/store";
import { useMedia } from "@/lib/useMedia";
import { useMay } from "@/shell/session";
import { Button, Page, Tabs } from "@/ui";

import { Chat } from "./Chat";
import { conversation, startOver } from "./conversation";
import { Tickets } from "./Tickets";
import { ToolCalls } from "./ToolCalls";
import { useTickets } from "./useTickets";

export function DeskPage() {
  const may = useMay();
  const { listing } = useParams();
  const exchanges = useStore(conversation);
  const feed = useTickets(may("staff"));
  const narrow = useMedia("(max-width: 1140px)");
  const [tab, setTab] = useState("chat");
  const composer = useRef<HTMLTextAreaElement>(null);

  const calls = exchanges.flatMap(({ activity }) => activity).filter(({ kind }) => kind === "trace").length;
  const open = feed.tickets?.filter(({ status }) => status === "open").length;
  const panes = [
    {
      id: "chat",
      label: "Conversation",
      shown: true,
      view: <Chat exchanges={exchanges} listingId={listing} composer={composer} />,
    },
    { id: "calls", label: "Tool calls", shown: may("guest"), count: calls, view: <ToolCalls exchanges={exchanges} /> },
    { id: "tickets", label: "Tickets", shown: may("staff"), count: open, view: <Tickets feed={feed} /> },
  ].filter((pane) => pane.shown);
  const tabbed = narrow && panes.length > 1;

  const columns = (
    <div className="desk" data-panes={tabbed ? 1 : panes.length}>
      {panes.map(({ id, label, view }) => (
        <section key={id} className={`desk-pane desk-${id}`} aria-label={label} hidden={tabbed && id !== tab}>
          {view}
        </section>
      ))}
    </div>
  );

  function begin() {
    startOver();
    setTab("chat");
    composer.current?.focus();
  }

  return (
    <Page
      fill
      title="Inquiry desk"
      summary="Answers from the record, with sources. Everything else goes to a colleague."
      actions={
        <Button icon={SquarePen} onClick={begin}>
          New conversation
        </Button>
      }
    >
      <div className="desk-tabs">
        <Tabs label="Desk" tabs={panes} current={tab} onChange={setTab} unfolded={!tabbed}>
          {columns}
        </Tabs>
      </div>
    </Page>
  );
}
