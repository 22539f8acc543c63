import type { Schemas } from "@/api/client";
import { Badge, Card, CodeBlock, Disclosure } from "@/ui";

type Tool = Schemas["ToolDescription"];

export function Tools({ tools }: { tools: Tool[] }) {
  return (
    <Card flush title="Tools" note="The same for the built-in planner and for a hosted model">
      {tools.map((tool) => (
        <Disclosure key={tool.name} summary={<Summary tool={tool} />}>
          <p>{tool.description}</p>
          <p className="note">Needs the {tool.role} role.</p>
          <h3 className="eyebrow">Arguments</h3>
          <CodeBlock label="Schema of the arguments" value={tool.input_schema} />
          <h3 className="eyebrow">Result</h3>
          <CodeBlock label="Schema of the result" value={tool.output_schema} />
        </Disclosure>
      ))}
    </Card>
  );
}

function Summary({ tool }: { tool: Tool }) {
  return (
    <span className="agent-tool">
      <span className="row">
        <code>{tool.name}</code>
        {tool.writes ? <Badge tone="warning">Writes</Badge> : <Badge>Reads</Badge>}
        {tool.needs_approval && <Badge tone="info">Needs approval</Badge>}
      </span>
      <span className="note">{tool.description.split("\n\n")[0]}</span>
    </span>
  );
}
