import "@/pages/desk/source.css";

import { useQuery } from "@tanstack/react-query";
import { Fragment, lazy, Suspense } from "react";

import type { Schemas } from "@/api/client";
import { isSavedAnswer } from "@/pages/desk/citations";
import { loadSource, type Source as Document } from "@/pages/desk/source";
import { Dialog, Failure, Loading, Notice } from "@/ui";

import { fieldOf } from "./fields";
import type { Words } from "./words";

const Drawing = lazy(() => import("./Drawing"));

type Citation = Schemas["Citation"];

export function kindOf({ chunk_id, listing_id }: Citation): keyof Words["kinds"] {
  if (isSavedAnswer(chunk_id)) return "answer";
  if (listing_id === null) return "policy";
  return chunk_id.includes("#plan-") ? "plan" : "listing";
}

export function Source({ citation, words, onClose }: { citation: Citation; words: Words; onClose: () => void }) {
  const { chunk_id, listing_id, text } = citation;
  const query = useQuery({
    queryKey: ["source", chunk_id],
    queryFn: () => loadSource(chunk_id, listing_id),
    gcTime: 0,
  });
  const source = query.data;
  const loading = <Loading label={words.loading} />;
  return (
    <Dialog
      drawer
      title={`${words.source}: ${words.kinds[kindOf(citation)]}`}
      closeLabel={words.close}
      onClose={onClose}
    >
      {query.isPending && loading}
      {query.error && <Failure error={words.failed} retryLabel={words.retry} onRetry={query.refetch} />}
      {query.isSuccess && source?.text !== text && (
        <Notice tone="warning">
          {words.changed}
          <blockquote className="source-quote">{text}</blockquote>
        </Notice>
      )}
      {source && (
        <article className="source stack" dir="auto">
          <h3 className="display">{source.title}</h3>
          {source.drawing ? (
            <Suspense fallback={loading}>
              <p>{source.text}</p>
              <Drawing {...source.drawing} words={words} />
            </Suspense>
          ) : (
            <Cited source={source} isCurrent={source.text === text} words={words} />
          )}
        </article>
      )}
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Cited({ source, isCurrent, words }: { source: Document; isCurrent: boolean; words: Words }) {
  const { chunk_id, passages, listing } = source;
  const show = ({ chunk_id: id, text }: Schemas["SourceField"]) =>
    isCurrent && id === chunk_id ? <mark ref={reveal}>{text}</mark> : text;
  if (!listing) {
    return passages.map((passage) => (
      <div key={passage.chunk_id}>
        {passage.heading && passage.heading !== source.title && <h4>{passage.heading}</h4>}
        <p>{show(passage)}</p>
      </div>
    ));
  }
  const field = source.fields.some((row) => row.chunk_id === chunk_id) && fieldOf(source, listing, words);
  return (
    <>
      {field && (
        <p>
          {field.label}: {show({ chunk_id, text: field.value })}
        </p>
      )}
      <p>
        {passages.map((passage) => (
          <Fragment key={passage.chunk_id}>{show(passage)} </Fragment>
        ))}
      </p>
    </>
  );
}
