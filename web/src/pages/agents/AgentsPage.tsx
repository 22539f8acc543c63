import "./agents.css";

import { useQuery } from "@tanstack/react-query";
import { useLocation, useParams } from "wouter";

import { api, body } from "@/api/client";
import { humanize } from "@/lib/format";
import { Loaded, Page, Tabs } from "@/ui";

import { Prompt, Skills } from "./Instructions";
import { Tools } from "./Tools";
import { Chats, Totals } from "./Usage";

export function AgentsPage() {
  const { name } = useParams();
  const [, navigate] = useLocation();
  const query = useQuery({
    queryKey: ["agents"],
    queryFn: () => body(api.GET("/api/agents")),
    refetchInterval: 15_000,
  });

  return (
    <Page title="Agent" summary="What each agent is told, what it can do and what it has cost, live from the server">
      <Loaded query={query} label="Loading the agents">
        {(agents) => {
          const agent = agents.find((candidate) => candidate.name === name) ?? agents[0];
          const tabs = agents.map(({ name }) => ({ id: name, label: humanize(name) }));
          return (
            agent && (
              <Tabs
                label="Agents"
                tabs={tabs}
                current={agent.name}
                onChange={(id) => navigate(`/agents/${id}`, { replace: true })}
              >
                <div key={agent.name} className="stack">
                  <Totals agent={agent} />
                  <div className="agent-columns">
                    <Tools tools={agent.tools} />
                    <div className="stack">
                      <Skills agent={agent} />
                      <Prompt agent={agent} />
                    </div>
                  </div>
                  <Chats chats={agent.conversations} />
                </div>
              </Tabs>
            )
          );
        }}
      </Loaded>
    </Page>
  );
}
