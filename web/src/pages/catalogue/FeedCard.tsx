import "./catalogue.css";

import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";

import { Button, Card, Failure, Notice } from "@/ui";

import { asText, labelOf, type Value } from "./fields";
import { giveBack, useEntry } from "./queries";

const LONGEST_SHOWN = 160;

/** For a listing that follows a feed: where staff have overruled it. */
export function FeedCard({ id }: { id: string }) {
  const entry = useEntry(id).data;
  const returning = useMutation({ mutationFn: (field: string) => giveBack(id, field) });
  if (!entry?.feed_id) return null;
  const { listing, feed_id, is_in_feed, edits = [] } = entry;
  return (
    <Card title="Feed" note={`${feed_id} in “${listing.source}”`}>
      {!is_in_feed && <Notice tone="warning">The feed no longer has this listing.</Notice>}
      {returning.error && <Failure error={returning.error} />}
      <p className="note" role="status">
        {edits.length ? "An import leaves these edited fields alone." : "Every field follows the feed."}
      </p>
      {edits.map(({ field, value, feed_value }) => (
        <div key={field} className="feed-edit">
          <div>
            <strong>{labelOf(field)}</strong>: {shown(value)}
            <p className="note">The feed says: {shown(feed_value)}</p>
          </div>
          <Button
            icon={Undo2}
            aria-label={`Give back ${labelOf(field)}`}
            busy={returning.isPending && returning.variables === field}
            onClick={() => returning.mutate(field)}
          >
            Give back
          </Button>
        </div>
      ))}
    </Card>
  );
}

function shown(value: unknown): string {
  const flat = value && typeof value === "object" ? Object.values(value).join(", ") : (value as Value);
  const text = asText(flat) || "nothing";
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}
