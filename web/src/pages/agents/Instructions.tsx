import { FileText } from "lucide-react";

import type { Schemas } from "@/api/client";
import { humanize, plural } from "@/lib/format";
import { Badge, Card, CodeBlock, Disclosure } from "@/ui";

type Props = { agent: Schemas["AgentDescription"] };

export function Skills({ agent }: Props) {
  return (
    <Card flush title="Skills" note={agent.note}>
      {agent.skills.map(({ name, text, overridden }) => (
        <Disclosure
          key={name}
          summary={
            <>
              <FileText />
              <strong>{humanize(name)}</strong>
              {overridden && <Badge tone="info">Your version</Badge>}
            </>
          }
        >
          <CodeBlock label={`The ${name} skill`} value={text} />
        </Disclosure>
      ))}
    </Card>
  );
}

export function Prompt({ agent }: Props) {
  return (
    <Card
      title="System prompt"
      note={`Exactly as a hosted model receives it: ${plural(agent.prompt.length, "character")}`}
    >
      <CodeBlock label="Assembled prompt" value={agent.prompt} />
    </Card>
  );
}
