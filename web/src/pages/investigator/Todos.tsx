import { Circle, CircleCheck, CircleDot, LoaderCircle } from "lucide-react";

import type { Workspace } from "./workspace";

const STATES = {
  pending: { label: "To do", icon: Circle },
  in_progress: { label: "Under way", icon: CircleDot },
  completed: { label: "Done", icon: CircleCheck },
};

/** The investigator's own plan. Its current step spins only while a turn is `live`. */
export function Todos({ workspace, live }: { workspace: Workspace; live: boolean }) {
  if (!workspace.plan.length) return null;
  return (
    <ol className="todos" aria-label="Steps">
      {workspace.plan.map(({ content, status }, index) => {
        const spins = live && status === "in_progress";
        const Icon = spins ? LoaderCircle : STATES[status].icon;
        return (
          <li key={index} data-status={status}>
            <Icon className={spins ? "spin" : undefined} role="img" aria-label={STATES[status].label} />
            <span lang={workspace.language}>{content}</span>
          </li>
        );
      })}
    </ol>
  );
}
