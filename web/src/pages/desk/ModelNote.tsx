import type { Schemas } from "@/api/client";
import { useHealth } from "@/api/health";
import { formatModel } from "@/lib/format";

const RETRIEVAL: Record<Schemas["Health"]["retrieval"], string> = {
  full: "By words and by meaning, reranked",
  "no-rerank": "By words and by meaning",
  lexical: "By words alone: the local models are off, or not ready yet",
};

export function ModelNote() {
  const health = useHealth();
  return (
    <p className="chat-note">
      <span>You are talking to an AI.</span>
      {health && (
        <>
          <span>Model: {formatModel(health.model)}</span>
          <span title={RETRIEVAL[health.retrieval]}>Retrieval: {health.retrieval}</span>
        </>
      )}
    </p>
  );
}
