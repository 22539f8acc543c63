/** A workspace as the server describes it, and what the page reads from it. */

import type { Schemas } from "@/api/client";
import type { Finding } from "@/plan";

export type Workspace = Schemas["Workspace"];
export type Operation = Schemas["Operation"];
export type TurnRequest = Schemas["TurnRequest"];
export type Result = Workspace["results"][number];
export type Lane = Workspace["lanes"][number];
export type Message = Workspace["messages"][number];
export type Question = Workspace["questions"][number];
export type ChosenTool = Workspace["tools"][number];

export const LONGEST_MESSAGE = 2000;
export const MOST_BUILDINGS = 100;
export const EDIT = "plan_edit";
export const ROLLUP = "city_rollup";

// prettier-ignore
export const blank = (id: string): Workspace => ({
  id, title: "", language: "en", status: "running", turn: 0, need: "", persona: null, said: {}, answers: {},
  tools: [], cannot: [], edits: [], edit_in: [], what_if: 0, buildings: [], focus: [], questions: [], approvals: [], skills: [],
  plan: [], lanes: [], results: [], notes: [], ranking: [], unchecked: [], can_continue: false, messages: [],
  budget: { model_calls: 0, tool_runs: 0, max_model_calls: 0, max_tool_runs: 0, max_lanes: 0 },
});

export function apply(workspace: Workspace, { op, field, value }: Operation): Workspace {
  if (op === "set") return { ...workspace, [field]: value };
  const items = workspace[field] as { id: string }[];
  const item = value as { id: string };
  const place = items.findIndex(({ id }) => id === item.id);
  return { ...workspace, [field]: place < 0 ? [...items, item] : items.with(place, item) };
}

export const subjectOf = (workspace: Workspace, id?: string | null) => workspace.buildings.find((one) => one.id === id);
export const resultOf = (workspace: Workspace, id?: string | null) => workspace.results.find((one) => one.id === id);

/** The tools that give one result for each building. */
export const checksOf = ({ tools }: Workspace) =>
  tools.filter(({ id, enabled }) => enabled && id !== EDIT && id !== ROLLUP);

export function rollupOf({ tools, results }: Workspace): Result | undefined {
  const wanted = tools.some(({ id, enabled }) => enabled && id === ROLLUP);
  return wanted ? results.findLast(({ tool }) => tool === ROLLUP) : undefined;
}

/** One check of one building. */
export interface Cell {
  tool: ChosenTool;
  result?: Result;
  omission?: Workspace["unchecked"][number];
}

export function cellsOf(workspace: Workspace, buildingId: string): Cell[] {
  const standing = workspace.ranking.find(({ building_id }) => building_id === buildingId);
  return checksOf(workspace).map((tool) => ({
    tool,
    result: resultOf(workspace, standing?.results[tool.id]),
    omission: workspace.unchecked.find((entry) => entry.building_id === buildingId && entry.tool === tool.id),
  }));
}

export const OMISSIONS: Record<Workspace["unchecked"][number]["reason"], string> = {
  budget: "Out of budget",
  refused: "Declined",
  failed: "Error",
  not_applicable: "Not possible",
  left_out: "Not checked",
};

/** A result, or one of its findings. */
export interface Cited {
  result: Result;
  finding?: Finding;
}

/** What an id such as `R3` or `R3.2` stands for. */
export function lookUp(workspace: Workspace, cite: string): Cited | undefined {
  const [id, number] = cite.split(".");
  const result = resultOf(workspace, id);
  return result && { result, finding: number ? result.findings[Number(number) - 1] : undefined };
}

/** The check that decides the best building's verdict, or one that a what-if changed. */
export function mostTelling(workspace: Workspace): Result | undefined {
  const rows = workspace.ranking.map(({ building_id, verdict }) => ({
    verdict,
    results: cellsOf(workspace, building_id).flatMap(({ result }) => result ?? []),
  }));
  const redone = rows.flatMap(({ results }) => results).filter(({ before_id }) => before_id);
  const differing = (field: "verdict" | "summary") =>
    redone.find((result) => resultOf(workspace, result.before_id)?.[field] !== result[field]);
  const [best] = rows;
  const deciding = best?.results.find(({ verdict }) => verdict === best.verdict) ?? best?.results[0];
  return differing("verdict") ?? differing("summary") ?? redone[0] ?? deciding ?? rollupOf(workspace);
}
