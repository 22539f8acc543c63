import { Ruler } from "lucide-react";

import { Empty, Page } from "@/ui";

export function InvestigatorPage() {
  return (
    <Page title="Investigator" summary="Measured checks of floor plans">
      <Empty icon={Ruler} title="The Investigator is not built yet">
        It is meant to turn a question such as “will my piano fit?” into measured checks of a floor plan. This version
        of Mansard cannot read floor plans.
      </Empty>
    </Page>
  );
}
