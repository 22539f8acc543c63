import { useMutation } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";

import { api, type Schemas } from "@/api/client";
import { formatMoment, plural } from "@/lib/format";
import { Badge, Button, Failure } from "@/ui";

import { refreshTickets } from "../tickets/queries";
import { refreshOutbox } from "./events";

/** What became of one e-mail or webhook, with a way to send it again if it failed. */
export function DeliveryState({ delivery }: { delivery: Schemas["Delivery"] }) {
  const { id, channel, address, status, error, attempts, due_at } = delivery;
  const retrying = useMutation({
    mutationFn: () => api.POST("/api/outbox/{delivery_id}/retry", { params: { path: { delivery_id: id } } }),
    onSettled: () => Promise.all([refreshOutbox(), refreshTickets()]),
  });
  return (
    <div className="stack stack-tight">
      <div className="row row-spread">
        <p className="note">
          {status === "sent" && <Badge tone="accent">Sent</Badge>}
          {status === "failed" && <Badge tone="danger">Failed</Badge>}
          {status === "waiting" && (
            <Badge tone={error ? "warning" : "neutral"}>{error ? "Delayed" : "Sending"}</Badge>
          )}{" "}
          {channel === "email" ? "E-mail" : "Webhook"} to {address}
        </p>
        {error && (
          <Button icon={RotateCw} busy={retrying.isPending} onClick={() => retrying.mutate()}>
            Retry now
          </Button>
        )}
      </div>
      {error && (
        <p className="note">
          {error} · {plural(attempts, "attempt")}
          {due_at && ` · next at ${formatMoment(due_at)}`}
        </p>
      )}
      {retrying.error && <Failure error={retrying.error} />}
    </div>
  );
}
