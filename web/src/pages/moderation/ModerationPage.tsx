import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, ShieldCheck } from "lucide-react";
import { useState } from "react";

import { api, body, queries, type Schemas } from "@/api/client";
import { resending } from "@/api/resending";
import { Button, Card, Dialog, Empty, Failure, Field, Loaded, Notice, Page, Prose } from "@/ui";

import { Facts, factsOf } from "../listing/Facts";
import { Photos } from "../listing/Photos";
import { listingHref } from "../listing/status";
import { Checks } from "./Checks";

type Listing = Schemas["Listing"];

export function ModerationPage() {
  const queue = useQuery({
    queryKey: ["listings", "pending", "queue"],
    queryFn: () => body(api.GET("/api/moderation")) as Promise<Schemas["Pending"][]>,
  });
  const [decided, setDecided] = useState<Listing>();
  return (
    <Page title="Moderation" summary="The desk answers from a listing as soon as you publish it.">
      <div role="status">
        {decided && (
          <Notice tone="accent">
            <a href={listingHref(decided.id)}>{decided.id}</a> is {decided.status}.
          </Notice>
        )}
      </div>
      <Loaded query={queue} label="Loading the queue">
        {(all) =>
          all.length === 0 ? (
            <Empty icon={ShieldCheck} title="Nothing is waiting">
              New and edited listings appear here.
            </Empty>
          ) : (
            all.map((pending) => <Review key={pending.listing.id} pending={pending} onDecided={setDecided} />)
          )
        }
      </Loaded>
    </Page>
  );
}

function Review({ pending, onDecided }: { pending: Schemas["Pending"]; onDecided: (listing: Listing) => void }) {
  const { listing, broker, firm, blockers, duplicates, revision } = pending;
  const [rejecting, setRejecting] = useState(false);
  const params = { path: { listing_id: listing.id } };
  const decision = useMutation({
    mutationFn: (reason?: string) =>
      reason === undefined
        ? body(api.POST("/api/moderation/{listing_id}/publish", { fetch: resending, params, body: { revision } }))
        : body(api.POST("/api/moderation/{listing_id}/reject", { fetch: resending, params, body: { reason } })),
    onSuccess: onDecided,
    onSettled: () => queries.invalidateQueries({ queryKey: ["listings"] }),
  });

  return (
    <Card
      title={listing.title}
      note={[listing.id, broker, firm].filter(Boolean).join(" · ")}
      actions={
        <>
          <Button onClick={() => setRejecting(true)}>Reject</Button>
          <Button
            variant="primary"
            icon={Check}
            disabled={blockers.length > 0}
            busy={decision.isPending}
            onClick={() => decision.mutate(undefined)}
          >
            Publish
          </Button>
        </>
      }
    >
      {decision.error && !rejecting && <Failure error={decision.error} />}
      {blockers.map((blocker) => (
        <Notice key={blocker} tone="danger">
          {blocker}
        </Notice>
      ))}
      {duplicates.map((id) => (
        <Notice key={id} tone="warning">
          This may be the same property as <a href={listingHref(id)}>{id}</a>.
        </Notice>
      ))}
      <Checks pending={pending} />
      <div className="columns">
        <Facts values={factsOf(listing)} />
        <div className="stack">
          <Prose text={listing.description} />
          <Photos photos={listing.photos ?? []} />
          {Object.keys(listing.private ?? {}).length > 0 && <h3 className="eyebrow">Private</h3>}
          <Facts values={listing.private ?? {}} />
        </div>
      </div>
      {rejecting && (
        <Dialog title={`Reject ${listing.id}`} onClose={() => setRejecting(false)}>
          <form className="stack" action={(form) => decision.mutate(form.get("reason") as string)}>
            <Field label="Reason" hint="The broker sees it">
              <textarea name="reason" required maxLength={1000} />
            </Field>
            {decision.error && <Failure error={decision.error} />}
            <Button type="submit" variant="danger" busy={decision.isPending}>
              Reject listing
            </Button>
          </form>
        </Dialog>
      )}
    </Card>
  );
}
