import { useMutation } from "@tanstack/react-query";
import { useState, type FormEvent } from "react";

import { api, body, type Schemas } from "@/api/client";
import { Button, Dialog, Failure, Field } from "@/ui";

import { EVENTS, refreshOutbox, type Event } from "./events";

interface Props {
  destination?: Schemas["Destination"];
  onSecret: (secret: string | null) => void;
  onClose: () => void;
}

const ALL = Object.keys(EVENTS) as Event[];
const USUAL = ALL.filter((event) => event !== "ticket.updated" && event !== "ticket.replied");

export function DestinationDialog({ destination, onSecret, onClose }: Props) {
  const [address, setAddress] = useState(destination?.address ?? "");
  const [events, setEvents] = useState(destination?.events ?? USUAL);
  const [language, setLanguage] = useState(destination?.language ?? "en");

  async function save() {
    if (destination) {
      const params = { path: { destination_id: destination.id } };
      await api.PATCH("/api/destinations/{destination_id}", { params, body: { events, language } });
    } else {
      onSecret((await body(api.POST("/api/destinations", { body: { address, events, language } }))).secret);
    }
  }

  const saving = useMutation({ mutationFn: save, onSuccess: onClose, onSettled: refreshOutbox });
  const tick = (ticked: Event, on: boolean) =>
    setEvents(ALL.filter((event) => (event === ticked ? on : events.includes(event))));

  function submit(event: FormEvent) {
    event.preventDefault();
    saving.mutate();
  }

  return (
    <Dialog title={destination ? "Edit the destination" : "Add a destination"} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <Field label="Address" hint="An e-mail address, or a webhook's https:// URL">
          <input
            required
            readOnly={!!destination}
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
        </Field>
        <div role="group" aria-label="Events">
          {ALL.map((event) => (
            <label key={event} className="tick">
              <input
                type="checkbox"
                checked={events.includes(event)}
                onChange={({ target }) => tick(event, target.checked)}
              />
              {EVENTS[event]}
            </label>
          ))}
        </div>
        {!address.includes("://") && (
          <Field label="Language of the e-mails">
            <select value={language} onChange={({ target }) => setLanguage(target.value as typeof language)}>
              <option value="en">English</option>
              <option value="de">Deutsch</option>
            </select>
          </Field>
        )}
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" disabled={events.length === 0} busy={saving.isPending}>
          Save destination
        </Button>
      </form>
    </Dialog>
  );
}
