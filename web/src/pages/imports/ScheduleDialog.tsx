import { useMutation } from "@tanstack/react-query";
import { useState, type FormEvent } from "react";

import { submitted } from "@/lib/forms";
import { Button, Dialog, Failure, Field } from "@/ui";

import { OptionFields } from "./OptionFields";
import { scheduleFeed, type Options, type Source } from "./queries";

const INTERVALS = new Map([
  [15, "every 15 minutes"],
  [60, "every hour"],
  [360, "every 6 hours"],
  [1440, "every day"],
]);

export const intervalOf = (minutes: number) => INTERVALS.get(minutes) ?? `every ${minutes} minutes`;

export function ScheduleDialog({ source, onClose }: { source?: Source; onClose: () => void }) {
  const [options, setOptions] = useState<Options>(source?.options ?? { full: false });
  const minutes = source?.every_minutes ?? 60;
  const saving = useMutation({
    mutationFn: (text: (name: string) => string) =>
      scheduleFeed(source?.name ?? text("name"), {
        location: text("location"),
        every_minutes: Number(text("every")),
        options,
      }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={source ? `Schedule ${source.name}` : "Schedule a feed"} onClose={onClose}>
      <form className="stack" onSubmit={(event: FormEvent<HTMLFormElement>) => saving.mutate(submitted(event))}>
        {!source && (
          <Field label="Name" hint="such as portal or main office">
            <input name="name" required maxLength={60} pattern="[^\/]*[\p{L}\p{N}][^\/]*" />
          </Field>
        )}
        <Field label="URL or folder" hint="a folder is made in the server’s feeds folder">
          <input name="location" required maxLength={2000} defaultValue={source?.location ?? ""} />
        </Field>
        <Field label="Pull">
          <select name="every" defaultValue={minutes}>
            {[...new Set([...INTERVALS.keys(), minutes])].map((choice) => (
              <option key={choice} value={choice}>
                {intervalOf(choice)}
              </option>
            ))}
          </select>
        </Field>
        <p className="note">For rows that name none:</p>
        <OptionFields options={options} onChange={(changes) => setOptions({ ...options, ...changes })} />
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" busy={saving.isPending}>
          Save the schedule
        </Button>
      </form>
    </Dialog>
  );
}
