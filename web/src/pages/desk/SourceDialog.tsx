import "./source.css";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Dialog, Loaded, Notice } from "@/ui";

import { isMeasured, isSavedAnswer } from "./citations";
import type { Citation } from "./conversation";
import { Measured } from "./Measured";
import { loadSource } from "./source";
import { SourceDocument } from "./SourceDocument";

export function SourceDialog({ citation, onClose }: { citation: Citation; onClose: () => void }) {
  const { chunk_id, text } = citation;
  // Never from the cache, since the record may have changed.
  const query = useQuery({
    queryKey: ["source", chunk_id],
    queryFn: () => loadSource(chunk_id, citation.listing_id),
    gcTime: 0,
    staleTime: 0,
  });
  const cited = (reason: string): ReactNode => (
    <Notice tone="warning">
      {reason} The reply cited:
      <blockquote className="source-quote" dir="auto">
        {text}
      </blockquote>
    </Notice>
  );
  return (
    <Dialog
      drawer
      title={isMeasured(chunk_id) ? `Floor plan of ${citation.listing_id}` : `Source ${chunk_id}`}
      onClose={onClose}
    >
      <Loaded query={query} label="Opening the document">
        {(source) =>
          source === null ? (
            cited("This source cannot be found in the published record now.")
          ) : source.drawing ? (
            <Measured {...source.drawing} />
          ) : (
            <>
              {source.text !== text && cited("The record has changed since this reply.")}
              <SourceDocument
                source={source}
                isPolicy={citation.listing_id === null || isSavedAnswer(chunk_id)}
                marked={source.text === text ? chunk_id : undefined}
              />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
