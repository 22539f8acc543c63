import { useLocation, useParams } from "wouter";

import { Page, Tabs } from "@/ui";

import { AuditLog } from "./AuditLog";
import { People } from "./People";
import { PersonalData } from "./PersonalData";

const TABS = [
  { id: "people", label: "People and keys", view: People },
  { id: "data", label: "Personal data", view: PersonalData },
  { id: "log", label: "Audit log", view: AuditLog },
] as const;

export function AdminPage() {
  const { tab } = useParams();
  const [, navigate] = useLocation();
  const current = TABS.find(({ id }) => id === tab) ?? TABS[0];
  return (
    <Page title="Admin" summary="Who may use Mansard, what it holds about people, and what was decided.">
      <Tabs label="Admin" tabs={[...TABS]} current={current.id} onChange={(id) => navigate(`/admin/${id}`)}>
        <current.view />
      </Tabs>
    </Page>
  );
}
