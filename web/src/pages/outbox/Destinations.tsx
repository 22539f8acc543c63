import { useMutation, useQuery } from "@tanstack/react-query";
import { AtSign, KeyRound, Pause, Pencil, Play, Plus, Trash2 } from "lucide-react";
import { useState } from "react";

import { api, body, type Schemas } from "@/api/client";
import { Badge, Button, Card, CodeBlock, Confirm, Dialog, Empty, Failure, IconButton, Loaded } from "@/ui";

import { DestinationDialog } from "./DestinationDialog";
import { EVENTS, refreshOutbox } from "./events";

type OnSecret = (secret: string | null) => void;

export function Destinations() {
  const query = useQuery({ queryKey: ["outbox", "destinations"], queryFn: () => body(api.GET("/api/destinations")) });
  const [adding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  return (
    <Card
      flush
      title="Destinations"
      note="Who is told of tickets, listings and watches"
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add destination
        </Button>
      }
    >
      <Loaded query={query} label="Loading the destinations">
        {(all) =>
          all.length === 0 ? (
            <Empty icon={AtSign} title="Nobody is told yet">
              Add your office's e-mail address, or a webhook.
            </Empty>
          ) : (
            <ul className="entry-list">
              {all.map((destination) => (
                <Row key={destination.id} destination={destination} onSecret={setSecret} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <DestinationDialog onSecret={setSecret} onClose={() => setAdding(false)} />}
      {secret && !adding && (
        <Dialog title="Signing secret" onClose={() => setSecret(null)}>
          <p>The receiver verifies each message with it. Copy it now: it is not shown again.</p>
          <CodeBlock label="Secret" value={secret} />
        </Dialog>
      )}
    </Card>
  );
}

function Row({ destination, onSecret }: { destination: Schemas["Destination"]; onSecret: OnSecret }) {
  const { id, address, channel, events, is_paused } = destination;
  const [dialog, setDialog] = useState<"edit" | "rotate" | "remove">();
  const params = { path: { destination_id: id } };
  const acting = useMutation({ mutationFn: (call: () => Promise<unknown>) => call(), onSettled: refreshOutbox });
  const close = () => setDialog(undefined);
  const test = () => api.POST("/api/destinations/{destination_id}/test", { params });
  const toggle = () => api.PATCH("/api/destinations/{destination_id}", { params, body: { is_paused: !is_paused } });
  const remove = () => api.DELETE("/api/destinations/{destination_id}", { params }).then(refreshOutbox);
  const rotate = async () =>
    onSecret((await body(api.POST("/api/destinations/{destination_id}/secret", { params }))).secret);
  return (
    <li>
      <p>
        <strong>{address}</strong> {is_paused && <Badge tone="warning">Paused</Badge>}
      </p>
      <p className="note">{events.map((event) => EVENTS[event]).join(" · ")}</p>
      <div className="row" role="group" aria-label={address}>
        <Button busy={acting.isPending} onClick={() => acting.mutate(test)}>
          Send a test
        </Button>
        <IconButton icon={Pencil} label="Edit" onClick={() => setDialog("edit")} />
        <IconButton
          icon={is_paused ? Play : Pause}
          label={is_paused ? "Resume" : "Pause"}
          onClick={() => acting.mutate(toggle)}
        />
        {channel === "webhook" && <IconButton icon={KeyRound} label="New secret" onClick={() => setDialog("rotate")} />}
        <IconButton icon={Trash2} label="Remove" onClick={() => setDialog("remove")} />
      </div>
      {acting.error && <Failure error={acting.error} />}
      {dialog === "edit" && <DestinationDialog destination={destination} onSecret={onSecret} onClose={close} />}
      {dialog === "rotate" && (
        <Confirm title="Replace the secret?" action="Replace" onConfirm={rotate} onClose={close}>
          The present secret goes on signing beside the new one for a day.
        </Confirm>
      )}
      {dialog === "remove" && (
        <Confirm title="Remove this destination?" action="Remove" onConfirm={remove} onClose={close}>
          Its messages go with it, including those not yet sent.
        </Confirm>
      )}
    </li>
  );
}
