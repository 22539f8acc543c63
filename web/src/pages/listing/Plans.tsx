import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";
import { PlanView } from "@/plan";
import { Card, Loaded } from "@/ui";

import { useBuilding } from "../buildings/queries";

export function Plans({ listingId, own }: { listingId: string; own: boolean }) {
  const linked = useQuery({
    queryKey: ["buildings", "of", listingId],
    queryFn: () => body(api.GET("/api/buildings", { params: { query: { listing_id: listingId } } })),
  }).data;
  if (linked?.length === 0 && own)
    return (
      <Card title="Floor plan">
        <p className="note">
          None yet. <a href="#/buildings">Upload or trace one</a> with the listing id {listingId}.
        </p>
      </Card>
    );
  return linked?.map(({ id, name }) => (
    <Plan key={id} id={id} title={linked.length > 1 ? `Floor plan of ${name}` : "Floor plan"} />
  ));
}

function Plan({ id, title }: { id: string; title: string }) {
  const query = useBuilding(id);
  return (
    <Card flush title={title} actions={<a href={`#/buildings/${encodeURIComponent(id)}`}>Open its checks</a>}>
      <Loaded query={query} label="Loading the plan">
        {(building) => <PlanView building={building} />}
      </Loaded>
    </Card>
  );
}
