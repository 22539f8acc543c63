import { useMutation } from "@tanstack/react-query";
import { Check, Copy, Lock } from "lucide-react";

import type { Schemas } from "@/api/client";
import { Badge, Button, CodeBlock, Notice } from "@/ui";

import { listingHref, StatusBadge } from "../listing/status";
import type { Act, Block } from "./chats";
import { SourceBadge } from "./Draft";

interface Props {
  blocks: Block[];
  /** Of the one card that can be confirmed now. */
  liveHash?: string | null;
  busy: boolean;
  onAct: (act: Act) => void;
}

/** What a reply shows for good. Its questions are `Choices`, and last only until they are answered. */
export function Blocks({ blocks, liveHash, busy, onAct }: Props) {
  return blocks.map((block, index) => {
    switch (block.type) {
      case "confirmation":
        return (
          <Confirmation key={index} card={block}>
            {block.preview_hash === liveHash && (
              <Button variant="primary" icon={Check} busy={busy} onClick={() => onAct({ confirm: block.preview_hash })}>
                {block.confirm_label}
              </Button>
            )}
          </Confirmation>
        );
      case "created":
        return <OwnListing key={index} listing={block} />;
      case "listings":
        return block.listings.map((listing) => <OwnListing key={listing.listing_id} listing={listing} />);
      case "whatsapp":
        return <WhatsApp key={index} text={block.text} />;
      default:
        return null;
    }
  });
}

function Confirmation({ card, children }: { card: Schemas["Confirmation"]; children: React.ReactNode }) {
  return (
    <section className="intake-card stack" aria-label="Confirmation">
      <h3 dir="auto">{card.title}</h3>
      <dl className="facts">
        {card.rows.map((row) => (
          <div key={row.field}>
            <dt>{row.label}</dt>
            <dd className="row row-spread">
              <span dir="auto">
                {row.before && <del className="note">{row.before}</del>} {row.text}
              </span>
              {row.private ? (
                <Badge>
                  <Lock /> Private
                </Badge>
              ) : (
                row.source !== "broker" && <SourceBadge source={row.source} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {card.description && <p className="note">{card.description}</p>}
      {card.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {children}
    </section>
  );
}

function OwnListing({ listing }: { listing: Schemas["OwnListing"] }) {
  return (
    <div className="intake-card stack stack-tight">
      <strong dir="auto">{listing.title}</strong>
      <p className="row">
        <StatusBadge status={listing.status} /> {listing.price}
        <a href={listingHref(listing.listing_id)}>Open {listing.listing_id}</a>
      </p>
      {listing.reason && <p className="note">{listing.reason}</p>}
    </div>
  );
}

function WhatsApp({ text }: { text: string }) {
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  return (
    <div className="stack stack-tight">
      <CodeBlock label="Text for WhatsApp" value={text} />
      <div className="row">
        <Button icon={copy.isSuccess ? Check : Copy} onClick={() => copy.mutate()}>
          {copy.isSuccess ? "Copied" : "Copy for WhatsApp"}
        </Button>
        {copy.isError && <span className="note">This browser cannot copy here. Select the text instead.</span>}
      </div>
    </div>
  );
}
