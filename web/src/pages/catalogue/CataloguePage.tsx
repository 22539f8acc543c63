import "./catalogue.css";

import { LibraryBig, SearchX, Upload } from "lucide-react";
import { useEffect, useState } from "react";

import type { Schemas } from "@/api/client";
import { formatNumber, humanize } from "@/lib/format";
import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";
import { Button, Empty, Field, Loaded, Page, Tabs } from "@/ui";

import { Embedding } from "./Embedding";
import { STATUSES } from "./fields";
import { ListingRows } from "./ListingRows";
import { PAGE_SIZE, useCatalogue, type Search } from "./queries";

const TYPING_MS = 250;

// Kept, so that coming back from a listing finds the same results.
const searching = personalStore<Search>("catalogue", { text: "", offset: 0 });
const narrow = (changes: Partial<Search>) => searching.set((search) => ({ ...search, offset: 0, ...changes }));

export function showSource(source: string): void {
  searching.set(() => ({ text: "", offset: 0, source }));
}

export function CataloguePage() {
  const search = useStore(searching);
  const query = useCatalogue(search);
  return (
    <Page
      title="Catalogue"
      summary="Every listing, whatever its status. The desk offers only the published ones."
      actions={
        <a className="button button-secondary" href="#/import">
          <Upload /> Import listings
        </a>
      }
    >
      <Embedding />
      <Filters search={search} sources={query.data?.sources ?? []} />
      <Loaded query={query} label="Loading the catalogue">
        {(page) => <Results search={search} page={page} />}
      </Loaded>
    </Page>
  );
}

function Filters({ search, sources }: { search: Search; sources: string[] }) {
  const [text, setText] = useState(search.text);
  useEffect(() => {
    if (text === search.text) return;
    const timer = setTimeout(() => narrow({ text }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, search.text]);

  return (
    <search className="catalogue-filters">
      <Field label="Search" hint="id, title or place">
        <input type="search" maxLength={200} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <Field label="Offer">
        <select
          value={search.offer_type ?? ""}
          onChange={({ target }) => narrow({ offer_type: (target.value || undefined) as Search["offer_type"] })}
        >
          <option value="">Any</option>
          <option value="rent">To rent</option>
          <option value="sale">For sale</option>
        </select>
      </Field>
      <Field label="Source">
        <select value={search.source ?? ""} onChange={({ target }) => narrow({ source: target.value || undefined })}>
          <option value="">Any</option>
          {[...new Set([...sources, search.source])].filter(Boolean).map((source) => (
            <option key={source}>{source}</option>
          ))}
        </select>
      </Field>
    </search>
  );
}

function Results({ search, page }: { search: Search; page: Schemas["CataloguePage"] }) {
  const { offset, status } = search;
  const present = STATUSES.filter((id) => page.by_status[id] || id === status);
  const tabs = [
    { id: "all" as const, label: "All", count: Object.values(page.by_status).reduce((sum, count) => sum + count, 0) },
    ...present.map((id) => ({ id, label: humanize(id), count: page.by_status[id] })),
  ];
  const isNarrowed = !!(search.text || search.source || search.offer_type || status || offset);
  if (!page.total && !isNarrowed)
    return (
      <Empty icon={LibraryBig} title="No listings yet">
        <a href="#/import">Import a feed or a spreadsheet</a> to begin.
      </Empty>
    );
  return (
    <Tabs
      label="Status"
      tabs={tabs}
      current={status ?? "all"}
      onChange={(id) => narrow({ status: id === "all" ? undefined : id })}
    >
      {page.total === 0 ? (
        <Empty icon={SearchX} title="No listing matches" />
      ) : (
        <div className="card">
          <ListingRows label="Listings" listings={page.listings} linked />
          <div className="table-more row row-spread">
            <span className="note" role="status">
              {formatNumber(offset + 1)} to {formatNumber(offset + page.listings.length)} of {formatNumber(page.total)}
            </span>
            <div className="row">
              <Button disabled={!offset} onClick={() => narrow({ offset: offset - PAGE_SIZE })}>
                Previous
              </Button>
              <Button
                disabled={offset + PAGE_SIZE >= page.total}
                onClick={() => narrow({ offset: offset + PAGE_SIZE })}
              >
                Next
              </Button>
            </div>
          </div>
        </div>
      )}
    </Tabs>
  );
}
