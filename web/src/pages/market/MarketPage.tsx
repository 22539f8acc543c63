import "./market.css";

import { SquarePen } from "lucide-react";
import { useLocation, useParams } from "wouter";

import { Button, Page, Tabs } from "@/ui";

import { startOver } from "./analysis";
import { AnalysisView } from "./AnalysisView";
import { Watches } from "./watches/Watches";

const TABS = [
  { id: "analysis", label: "Analysis" },
  { id: "watches", label: "Watches" },
];

export function MarketPage() {
  const tab = useParams().tab === "watches" ? "watches" : "analysis";
  const [, navigate] = useLocation();
  return (
    <Page
      title="Market"
      summary="Read any listing page, then filter, convert and compare its prices"
      actions={
        tab === "analysis" && (
          <Button icon={SquarePen} onClick={startOver}>
            New analysis
          </Button>
        )
      }
    >
      <Tabs label="Market" tabs={TABS} current={tab} onChange={(id) => navigate(`/market/${id}`, { replace: true })}>
        {tab === "analysis" ? <AnalysisView /> : <Watches />}
      </Tabs>
    </Page>
  );
}
