import { useMutation, useQuery } from "@tanstack/react-query";
import { ImagePlus, Pencil } from "lucide-react";

import { api, body, fileBody, queries, type Schemas } from "@/api/client";
import { useMay } from "@/shell/session";
import { Card, Failure, FileButton, Loaded, Notice, Page, Prose } from "@/ui";

import { FeedCard } from "../catalogue/FeedCard";
import { Facts, factsOf } from "./Facts";
import { Photos } from "./Photos";
import { Plans } from "./Plans";
import { StatusBadge, useListingId } from "./status";

export function ListingPage() {
  const listing_id = useListingId();
  const isStaff = useMay()("staff");
  const query = useQuery({
    queryKey: ["listings", listing_id],
    queryFn: () => body(api.GET("/api/listings/{listing_id}", { params: { path: { listing_id } } })),
  });
  return (
    <Page
      title={query.data?.title ?? "Listing"}
      back={isStaff ? { href: "#/catalogue", label: "Catalogue" } : undefined}
      actions={
        isStaff &&
        query.data && (
          <a className="button button-secondary" href={`#/catalogue/${encodeURIComponent(query.data.id)}/edit`}>
            <Pencil /> Edit
          </a>
        )
      }
    >
      <Loaded query={query} label="Loading the listing">
        {(listing) => <Details listing={listing} />}
      </Loaded>
    </Page>
  );
}

function Details({ listing }: { listing: Schemas["PublicListing"] | Schemas["Listing"] }) {
  const may = useMay();
  // The server adds the private fields for exactly those who may change the listing.
  const own = "private" in listing;
  const { rejection_reason, ...secrets } = (own && listing.private) || {};
  return (
    <>
      <p className="row">
        <StatusBadge status={listing.status} /> {listing.id}
        {listing.status === "published" && <a href={`#/desk/${encodeURIComponent(listing.id)}`}>Ask about it</a>}
      </p>
      {rejection_reason && <Notice tone="danger">Rejected: {rejection_reason}</Notice>}
      <div className="columns">
        <div className="stack">
          <Card title="Facts">
            <Facts values={factsOf(listing)} />
          </Card>
          {may("staff") && <FeedCard id={listing.id} />}
        </div>
        <div className="stack">
          {may("guest") && <Plans listingId={listing.id} own={own} />}
          <PhotoCard id={listing.id} photos={listing.photos ?? []} own={own} />
          {listing.description && (
            <Card title="Description">
              <Prose text={listing.description} />
            </Card>
          )}
          {Object.keys(secrets).length > 0 && (
            <Card title="Private" note="Seen by its broker and staff only">
              <Facts values={secrets} />
            </Card>
          )}
        </div>
      </div>
    </>
  );
}

function PhotoCard({ id, photos, own }: { id: string; photos: string[]; own: boolean }) {
  const change = useMutation({
    async mutationFn({ add = [], remove }: { add?: File[]; remove?: string }) {
      const params = { path: { listing_id: id } };
      for (const file of add) await api.POST("/api/listings/{listing_id}/photos", { params, ...fileBody(file) });
      if (remove) await api.DELETE("/api/photos/{photo_id}", { params: { path: { photo_id: remove } } });
    },
    onSettled: () => queries.invalidateQueries({ queryKey: ["listings"] }),
  });
  return (
    <Card
      title="Photos"
      note={
        own ? "JPEG, PNG or WebP, up to 10 MB. A broker's new photo sends the listing back to moderation." : undefined
      }
      actions={
        own && (
          <FileButton
            multiple
            icon={ImagePlus}
            label="Add photos"
            accept="image/jpeg,image/png,image/webp"
            busy={change.isPending}
            onPick={(add) => change.mutate({ add })}
          />
        )
      }
    >
      {change.error && <Failure error={change.error} />}
      {photos.length === 0 ? (
        <p className="note">No photos yet.</p>
      ) : (
        <Photos photos={photos} onRemove={own ? (remove) => change.mutate({ remove }) : undefined} />
      )}
    </Card>
  );
}
