import "./intake.css";

import { SquarePen } from "lucide-react";
import { useState } from "react";
import { useLocation, useParams } from "wouter";

import { useMedia } from "@/lib/useMedia";
import { Button, Page, Tabs } from "@/ui";

import { CostLink } from "../runs/CostLink";
import { ChatList } from "./ChatList";
import { useChat } from "./chats";
import { Conversation } from "./Conversation";
import { Draft } from "./Draft";

export function IntakePage() {
  const { chat: id } = useParams();
  const navigate = useLocation()[1];
  const chat = useChat(id);
  const tabbed = useMedia("(max-width: 1140px)");
  const [tab, setTab] = useState("chat");

  function open(chatId?: string) {
    navigate(chatId ? `/intake/${chatId}` : "/intake");
    setTab("chat");
  }

  const panes = [
    { id: "chats", label: "Chats", view: <ChatList current={id} onOpen={open} /> },
    { id: "chat", label: "Conversation", view: <Conversation id={id} chat={chat} /> },
    {
      id: "draft",
      label: "Draft",
      count: Object.keys(chat.data?.draft.fields ?? {}).length,
      view: <Draft draft={chat.data?.draft} />,
    },
  ];
  const columns = (
    <div className="desk intake" data-tabbed={tabbed}>
      {panes.map((pane) => (
        <section
          key={pane.id}
          className={`desk-pane desk-${pane.id}`}
          aria-label={pane.label}
          hidden={tabbed && pane.id !== tab}
        >
          {pane.view}
        </section>
      ))}
    </div>
  );

  return (
    <Page
      fill
      title="Intake"
      summary="Describe a property as you would to a colleague. Nothing is saved until you approve it."
      actions={
        <>
          <CostLink conversation={id} />
          <Button icon={SquarePen} onClick={() => open()}>
            New chat
          </Button>
        </>
      }
    >
      <div className="desk-tabs">
        <Tabs label="Intake" tabs={panes} current={tab} onChange={setTab} unfolded={!tabbed}>
          {columns}
        </Tabs>
      </div>
    </Page>
  );
}
