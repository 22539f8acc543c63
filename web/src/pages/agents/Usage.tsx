import { MessagesSquare } from "lucide-react";

import type { Schemas } from "@/api/client";
import { formatCost, formatModel, formatMoment, formatNumber } from "@/lib/format";
import { Badge, Card, DataTable, Empty, Figures, type Column } from "@/ui";

import { conversationHref } from "../runs/runs";

type Chat = Schemas["ConversationSpending"];

const percent = (share: number) => `${formatNumber(share * 100)}%`;

const count = (title: string, value: (chat: Chat) => number): Column<Chat> => ({
  title,
  value,
  numeric: true,
  render: (chat) => formatNumber(value(chat)),
});

const COLUMNS: Column<Chat>[] = [
  {
    title: "Chat",
    value: (chat) => chat.conversation_id,
    render: (chat) =>
      chat.conversation_id ? (
        <a href={conversationHref(chat.conversation_id)}>
          <code className="agent-chat">{chat.conversation_id}</code>
        </a>
      ) : undefined,
  },
  {
    title: "Last turn",
    numeric: true,
    value: (chat) => Date.parse(chat.last_at),
    render: (chat) => formatMoment(chat.last_at),
  },
  count("Turns", (chat) => chat.turns),
  count("Model calls", (chat) => chat.model_calls),
  count("Tokens in", (chat) => chat.input_tokens),
  count("Tokens out", (chat) => chat.output_tokens),
  {
    title: "From cache",
    numeric: true,
    value: (chat) => chat.cache_share,
    render: (chat) => percent(chat.cache_share),
  },
  { title: "Cost", numeric: true, value: (chat) => chat.cost_usd, render: (chat) => formatCost(chat.cost_usd) },
];

export function Totals({ agent: { model, hosted, total } }: { agent: Schemas["AgentDescription"] }) {
  return (
    <Card
      title={formatModel(model)}
      note={hosted ? `Messages are sent to ${model}` : "It needs no key and uses no tokens"}
      actions={<Badge tone={hosted ? "info" : "accent"}>{hosted ? "Hosted model" : "Runs on this server"}</Badge>}
    >
      <Figures
        values={{
          Turns: formatNumber(total.turns),
          "Model calls": formatNumber(total.model_calls),
          "Tokens in": formatNumber(total.input_tokens),
          "Tokens out": formatNumber(total.output_tokens),
          "From cache": percent(total.cache_share),
          Cost: formatCost(total.cost_usd),
        }}
      />
    </Card>
  );
}

export function Chats({ chats }: { chats: Chat[] }) {
  return (
    <Card flush title="Usage per chat" note="The latest chats">
      {chats.length > 0 ? (
        <DataTable label="Chats" columns={COLUMNS} rows={chats} pageSize={10} />
      ) : (
        <Empty icon={MessagesSquare} title="No chats yet">
          Tokens, cache share and cost appear after this agent’s first turn.
        </Empty>
      )}
    </Card>
  );
}
