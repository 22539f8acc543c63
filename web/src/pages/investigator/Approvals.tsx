import { Check } from "lucide-react";
import { useId } from "react";

import { Button } from "@/ui";

import { CheckIcon } from "../buildings/CheckList";
import type { Controls } from "./Investigation";
import type { Question, Workspace } from "./workspace";

export function Approvals({ workspace, controls }: { workspace: Workspace; controls: Controls }) {
  const prefix = useId();
  const open = workspace.questions.filter(({ kind }) => kind === "approval");

  const buttons = (these: Question[], suffix = "") => {
    const decide = (yes: boolean) => controls.send({ answers: Object.fromEntries(these.map(({ id }) => [id, yes])) });
    return (
      <div className="row">
        <Button
          variant={suffix || open.length === 1 ? "primary" : "secondary"}
          icon={Check}
          busy={controls.busy}
          onClick={() => decide(true)}
        >
          Approve{suffix}
        </Button>
        <Button variant="quiet" aria-disabled={controls.busy} onClick={() => decide(false)}>
          Decline{suffix}
        </Button>
      </div>
    );
  };

  return (
    <>
      {open.length > 1 && buttons(open, ` all ${open.length}`)}
      {open.map((question, index) => (
        <div key={question.id} className="ask ask-approval stack" role="group" aria-labelledby={prefix + index}>
          <p className="eyebrow">
            <CheckIcon name={question.tool ?? ""} />{" "}
            {workspace.tools.find(({ id }) => id === question.tool)?.title ?? "Approval"}
          </p>
          <p id={prefix + index} lang={workspace.language}>
            {question.text}
          </p>
          {buttons([question])}
        </div>
      ))}
    </>
  );
}
