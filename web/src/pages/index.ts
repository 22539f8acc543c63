import {
  Building2,
  ChartColumn,
  HousePlus,
  MessagesSquare,
  Ruler,
  ShieldCheck,
  SlidersHorizontal,
  type LucideIcon,
} from "lucide-react";
import type { ComponentType } from "react";

import type { Role } from "@/shell/session";

import { AgentsPage } from "./agents/AgentsPage";
import { ApprovalPage } from "./buildings/ApprovalPage";
import { BuildingPage } from "./buildings/BuildingPage";
import { BuildingsPage } from "./buildings/BuildingsPage";
import { ReportPage } from "./buildings/ReportPage";
import { RollupPage } from "./buildings/RollupPage";
import { DeskPage } from "./desk/DeskPage";
import { IntakePage } from "./intake/IntakePage";
import { InvestigatorPage } from "./investigator/InvestigatorPage";
import { ListingPage } from "./listing/ListingPage";
import { MarketPage } from "./market/MarketPage";
import { ModerationPage } from "./moderation/ModerationPage";
import { TracerPage } from "./tracer/TracerPage";

export interface PageEntry {
  /** What follows `#` in the address. A page reads its `:parameters` with wouter's `useParams`. */
  path: string;
  /** The least role that may open it. */
  role: Role;
  view: ComponentType;
  /** Without this, only a link leads to the page. */
  menu?: { label: string; icon: LucideIcon; group: "Agents" | "Agency" };
}

// prettier-ignore
export const PAGES: PageEntry[] = [
  { path: "/desk/:listing?", role: "visitor", view: DeskPage, menu: { label: "Desk", icon: MessagesSquare, group: "Agents" } },
  { path: "/intake/:chat?", role: "broker", view: IntakePage, menu: { label: "Intake", icon: HousePlus, group: "Agents" } },
  { path: "/market/:tab?/:watch?", role: "broker", view: MarketPage, menu: { label: "Market", icon: ChartColumn, group: "Agents" } },
  { path: "/investigator", role: "guest", view: InvestigatorPage, menu: { label: "Investigator", icon: Ruler, group: "Agents" } },
  { path: "/buildings", role: "guest", view: BuildingsPage, menu: { label: "Buildings", icon: Building2, group: "Agency" } },
  { path: "/buildings/trace", role: "guest", view: TracerPage },
  { path: "/buildings/reports/:id", role: "guest", view: ReportPage },
  { path: "/buildings/cities/:city", role: "guest", view: RollupPage },
  { path: "/buildings/:id/:tab?", role: "guest", view: BuildingPage },
  { path: "/approvals/:id", role: "guest", view: ApprovalPage },
  { path: "/moderation", role: "staff", view: ModerationPage, menu: { label: "Moderation", icon: ShieldCheck, group: "Agency" } },
  { path: "/listings/:id", role: "visitor", view: ListingPage },
  { path: "/agents/:name?", role: "staff", view: AgentsPage, menu: { label: "Agent", icon: SlidersHorizontal, group: "Agency" } },
];
