import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useState } from "react";

import { api, body, type Schemas } from "@/api/client";
import { formatMoment, formatNumber } from "@/lib/format";
import { useMay } from "@/shell/session";
import { Button, Card, Empty, Failure, Loaded, Notice, Page } from "@/ui";

import { REFRESH_MS, ticketHref } from "../tickets/queries";
import { DeliveryState } from "./DeliveryState";
import { Destinations } from "./Destinations";
import { eventLabel, refreshOutbox } from "./events";

const PAGE_SIZE = 50;
const MOST_SHOWN = 1000;

export function OutboxPage() {
  const may = useMay();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const query = useQuery({
    queryKey: ["outbox", "deliveries", limit],
    queryFn: () => body(api.GET("/api/outbox", { params: { query: { limit } } })),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  return (
    <Page title="Outbox" summary="E-mails and webhooks. What fails is tried again for three days.">
      <Loaded query={query} label="Loading the outbox">
        {(outbox) => (
          <>
            {!outbox.can_send_email && (
              <Notice>
                No mail server is set, so no e-mail goes out. It needs MANSARD_SMTP_HOST and MANSARD_SMTP_FROM.
              </Notice>
            )}
            <div className="columns">
              <Messages outbox={outbox} />
              {may("admin") && <Destinations />}
            </div>
            {outbox.deliveries.length === limit && limit < MOST_SHOWN && (
              <Button onClick={() => setLimit(Math.min(2 * limit, MOST_SHOWN))}>Show more messages</Button>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Messages({ outbox: { deliveries, counts } }: { outbox: Schemas["Deliveries"] }) {
  const retrying = useMutation({ mutationFn: () => api.POST("/api/outbox/retry"), onSettled: refreshOutbox });
  const tally = Object.entries(counts).map(([status, count]) => `${formatNumber(count)} ${status}`);
  return (
    <Card
      flush
      title="Messages"
      note={tally.join(" · ")}
      actions={
        deliveries.filter(({ error }) => error).length > 1 && (
          <Button busy={retrying.isPending} onClick={() => retrying.mutate()}>
            Retry all
          </Button>
        )
      }
    >
      {retrying.error && <Failure error={retrying.error} />}
      {deliveries.length === 0 && <Empty icon={Send} title="Nothing has been sent yet" />}
      <ul className="entry-list">
        {deliveries.map((delivery) => (
          <li key={delivery.id}>
            <div className="row row-spread">
              <span>
                {eventLabel(delivery.event)}{" "}
                {delivery.ticket_id && <a href={ticketHref(delivery.ticket_id)}>{delivery.ticket_id}</a>}
              </span>
              <time className="note" dateTime={delivery.created_at}>
                {formatMoment(delivery.created_at)}
              </time>
            </div>
            <DeliveryState delivery={delivery} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
