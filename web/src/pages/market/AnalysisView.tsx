import { useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";

import { useStore } from "@/lib/store";
import { Empty, Loaded } from "@/ui";

import { analysis, type Analysis } from "./analysis";
import { loadFindings } from "./offers";
import { OfferTable } from "./OfferTable";
import { PageComparison } from "./PageComparison";
import { PagePicker } from "./PagePicker";
import { Prices } from "./Prices";
import { Question } from "./Question";
import { Report } from "./Report";

export function AnalysisView() {
  const current = useStore(analysis);
  return (
    <>
      <div className="market-pair">
        <PagePicker analysis={current} />
        <Question analysis={current} />
      </div>
      {current.session ? (
        <Results key={current.session.id} session={current.session} />
      ) : (
        <Empty icon={ChartColumn} title="Nothing read yet">
          Choose pages and ask. You get a short report, the spread of prices and every offer in a table.
        </Empty>
      )}
    </>
  );
}

function Results({ session }: { session: NonNullable<Analysis["session"]> }) {
  const query = useQuery({
    queryKey: ["market", session.id, session.turns],
    queryFn: () => loadFindings(session.id),
    placeholderData: (earlier) => earlier,
    staleTime: Infinity,
  });
  return (
    <Loaded query={query} label="Loading the offers">
      {(findings) => (
        <>
          <div className="market-pair market-results">
            <Report exchanges={findings.exchanges} tools={session.tools} />
            <div className="stack">
              {findings.stats.length > 0 && <Prices findings={findings} />}
              {findings.basis.pages.length > 0 && <PageComparison findings={findings} />}
            </div>
          </div>
          {findings.basis.read > 0 && <OfferTable findings={findings} />}
        </>
      )}
    </Loaded>
  );
}
