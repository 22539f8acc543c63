import {
  Activity,
  BookOpenText,
  Building2,
  ChartColumn,
  HousePlus,
  Inbox,
  LibraryBig,
  MessageSquareQuote,
  MessagesSquare,
  Ruler,
  Send,
  ShieldCheck,
  SlidersHorizontal,
  Upload,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ComponentType } from "react";

import type { Role } from "@/shell/session";

import { AdminPage } from "./admin/AdminPage";
import { AgentsPage } from "./agents/AgentsPage";
import { AnswersPage } from "./answers/AnswersPage";
import { ApprovalPage } from "./buildings/ApprovalPage";
import { BuildingPage } from "./buildings/BuildingPage";
import { BuildingsPage } from "./buildings/BuildingsPage";
import { ReportPage } from "./buildings/ReportPage";
import { RollupPage } from "./buildings/RollupPage";
import { CataloguePage } from "./catalogue/CataloguePage";
import { EditPage } from "./catalogue/EditPage";
import { DeskPage } from "./desk/DeskPage";
import { ImportPage } from "./imports/ImportPage";
import { UploadPage } from "./imports/UploadPage";
import { IntakePage } from "./intake/IntakePage";
import { InvestigationReport } from "./investigator/InvestigationReport";
import { InvestigatorPage } from "./investigator/InvestigatorPage";
import { ListingPage } from "./listing/ListingPage";
import { MarketPage } from "./market/MarketPage";
import { ModerationPage } from "./moderation/ModerationPage";
import { OutboxPage } from "./outbox/OutboxPage";
import { PoliciesPage } from "./policies/PoliciesPage";
import { NewPolicyPage, PolicyPage } from "./policies/PolicyPage";
import { RunPage } from "./runs/RunPage";
import { ConversationRunsPage, RunsPage } from "./runs/RunsPage";
import { TicketPage } from "./tickets/TicketPage";
import { TicketsPage } from "./tickets/TicketsPage";
import { TracerPage } from "./tracer/TracerPage";

export interface PageEntry {
  /** What follows `#` in the address. A page reads its `:parameters` with wouter's `useParams`. */
  path: string;
  /** The least role that may open it. */
  role: Role;
  view: ComponentType;
  /** Without this, only a link leads to the page. */
  menu?: { label: string; icon: LucideIcon; group: "Agents" | "Record" | "Agency" };
}

// prettier-ignore
export const PAGES: PageEntry[] = [
  { path: "/desk/:listing?", role: "visitor", view: DeskPage, menu: { label: "Desk", icon: MessagesSquare, group: "Agents" } },
  { path: "/intake/:chat?", role: "broker", view: IntakePage, menu: { label: "Intake", icon: HousePlus, group: "Agents" } },
  { path: "/market/:tab?/:watch?", role: "broker", view: MarketPage, menu: { label: "Market", icon: ChartColumn, group: "Agents" } },
  { path: "/investigator/:id/report", role: "guest", view: InvestigationReport },
  { path: "/investigator/:id?", role: "guest", view: InvestigatorPage, menu: { label: "Investigator", icon: Ruler, group: "Agents" } },
  { path: "/catalogue", role: "staff", view: CataloguePage, menu: { label: "Catalogue", icon: LibraryBig, group: "Record" } },
  { path: "/catalogue/:id/edit", role: "staff", view: EditPage },
  { path: "/policies", role: "staff", view: PoliciesPage, menu: { label: "Policies", icon: BookOpenText, group: "Record" } },
  { path: "/policies/new/page", role: "staff", view: NewPolicyPage },
  { path: "/policies/:slug", role: "staff", view: PolicyPage },
  { path: "/answers/:tab?", role: "staff", view: AnswersPage, menu: { label: "Answers", icon: MessageSquareQuote, group: "Record" } },
  { path: "/buildings", role: "guest", view: BuildingsPage, menu: { label: "Buildings", icon: Building2, group: "Record" } },
  { path: "/buildings/trace", role: "guest", view: TracerPage },
  { path: "/buildings/reports/:id", role: "guest", view: ReportPage },
  { path: "/buildings/cities/:city", role: "guest", view: RollupPage },
  { path: "/buildings/:id/:tab?", role: "guest", view: BuildingPage },
  { path: "/import", role: "staff", view: ImportPage, menu: { label: "Import", icon: Upload, group: "Record" } },
  { path: "/import/:id", role: "staff", view: UploadPage },
  { path: "/approvals/:id", role: "guest", view: ApprovalPage },
  { path: "/tickets", role: "staff", view: TicketsPage, menu: { label: "Tickets", icon: Inbox, group: "Agency" } },
  { path: "/tickets/:id", role: "staff", view: TicketPage },
  { path: "/moderation", role: "staff", view: ModerationPage, menu: { label: "Moderation", icon: ShieldCheck, group: "Agency" } },
  { path: "/outbox", role: "staff", view: OutboxPage, menu: { label: "Outbox", icon: Send, group: "Agency" } },
  { path: "/listings/:id", role: "visitor", view: ListingPage },
  { path: "/runs", role: "staff", view: RunsPage, menu: { label: "Runs", icon: Activity, group: "Agency" } },
  { path: "/runs/of/:conversation", role: "staff", view: ConversationRunsPage },
  { path: "/runs/:id", role: "staff", view: RunPage },
  { path: "/agents/:name?", role: "staff", view: AgentsPage, menu: { label: "Agent", icon: SlidersHorizontal, group: "Agency" } },
  { path: "/admin/:tab?", role: "admin", view: AdminPage, menu: { label: "Admin", icon: Users, group: "Agency" } },
];
