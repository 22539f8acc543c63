import { ChartColumn, MessagesSquare, Ruler, SlidersHorizontal, type LucideIcon } from "lucide-react";
import type { ComponentType } from "react";

import type { Role } from "@/shell/session";

import { AgentsPage } from "./agents/AgentsPage";
import { DeskPage } from "./desk/DeskPage";
import { InvestigatorPage } from "./investigator/InvestigatorPage";
import { MarketPage } from "./market/MarketPage";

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
  { path: "/market/:tab?/:watch?", role: "broker", view: MarketPage, menu: { label: "Market", icon: ChartColumn, group: "Agents" } },
  { path: "/investigator", role: "guest", view: InvestigatorPage, menu: { label: "Investigator", icon: Ruler, group: "Agents" } },
  { path: "/agents/:name?", role: "staff", view: AgentsPage, menu: { label: "Agent", icon: SlidersHorizontal, group: "Agency" } },
];
