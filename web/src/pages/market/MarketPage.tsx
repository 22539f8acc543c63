import "./market.css";

import { SquarePen } from "lucide-react";
import { useLocation, useParams } from "wouter";

import { useStore } from "@/lib/store";
import { Button, Page, Tabs } from "@/ui";

import { CostLink } from "../runs/CostLink";
import { analysis, startOver } from "./analysis";
import { AnalysisView } from "./AnalysisView";
import { Watches } from "./watches/Watches";

const TABS = [
  { id: "analysis", label: "Analysis" },
  { id: "watches", label: "Watches" },
];

export function MarketPage() {
  const tab = useParams().tab === "watches" ? "watches" : "analysis";
  const [, navigate] = useLocation();
  const { session } = useStore(analysis);
  return (
    <Page
      title="Market"
      summary="Read any listing page, then filter, convert and compare its prices"
      actions={
        tab === "analysis" && (
          <>
            <CostLink conversation={session?.id} />
            <Button icon={SquarePen} onClick={startOver}>
              New analysis
            </Button>
          </>
        )
      }
    >
      <Tabs label="Market" tabs={TABS} current={tab} onChange={(id) => navigate(`/market/${id}`, { replace: true })}>
        {tab === "analysis" ? <AnalysisView /> : <Watches />}
      </Tabs>
    </Page>
  );
}
