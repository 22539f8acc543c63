import { Activity } from "lucide-react";

import { useMay } from "@/shell/session";

import { conversationHref } from "./runs";

/** For staff: from a conversation to the steps and cost of its answers. */
export function CostLink({ conversation }: { conversation?: string | null }) {
  const may = useMay();
  if (!conversation || !may("staff")) return null;
  return (
    <a className="button button-quiet" href={conversationHref(conversation)}>
      <Activity />
      Runs
    </a>
  );
}
