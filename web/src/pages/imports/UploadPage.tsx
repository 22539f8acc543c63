import "./imports.css";

import { useMutation } from "@tanstack/react-query";
import { useState, type FormEvent } from "react";
import { useParams } from "wouter";

import { plural } from "@/lib/format";
import { Button, Card, Failure, Field, Loaded, Notice, Page, Progress } from "@/ui";

import { showSource } from "../catalogue/CataloguePage";
import { Embedding } from "../catalogue/Embedding";
import { ListingRows } from "../catalogue/ListingRows";
import { Columns } from "./Columns";
import { OptionFields } from "./OptionFields";
import { isWorking, startUpload, useSources, useUpload, type Options, type Upload } from "./queries";
import { Report } from "./Report";

export function UploadPage() {
  const query = useUpload(useParams().id ?? "");
  return (
    <Page title={query.data?.file_name ?? "Upload"} back={{ href: "#/import", label: "Import" }}>
      <Loaded query={query} label="Loading the upload">
        {(upload) =>
          upload.state === "imported" ? <Done upload={upload} /> : <Review key={upload.id} upload={upload} />
        }
      </Loaded>
    </Page>
  );
}

function Done({ upload: { report } }: { upload: Upload }) {
  if (!report) return null;
  return (
    <>
      <div role="status">
        <Notice tone="accent">
          The file is imported, and the desk answers from it now.{" "}
          <a href="#/catalogue" onClick={() => showSource(report.source)}>
            See its listings
          </a>
        </Notice>
      </div>
      <Embedding />
      <Card title="What changed" note={`Source “${report.source}”`}>
        <Report report={report} />
      </Card>
    </>
  );
}

function Review({ upload }: { upload: Upload }) {
  const { preview, report } = upload;
  const [options, setOptions] = useState(upload.options);
  const [isStale, setStale] = useState(false);
  const starting = useMutation({
    mutationFn: (work: "preview" | "commit") => startUpload(upload.id, work, options),
    onSuccess: () => setStale(false),
  });
  const isBusy = isWorking(upload) || starting.isPending;
  const readable = report ? report.imported + report.updated + report.unchanged : 0;
  // What is imported is always what the preview showed.
  const needsPreview = isStale || !report;

  function change(changes: Partial<Options>) {
    setOptions({ ...options, ...changes });
    setStale(true);
  }

  function previewAgain(event: FormEvent) {
    event.preventDefault();
    if (!isBusy) starting.mutate("preview");
  }

  const progress = isWorking(upload) && <Progress label={`${upload.step}…`} share={upload.share ?? undefined} />;
  if (progress && !preview) return progress;
  return (
    <form className="stack" onSubmit={previewAgain}>
      {upload.error && <Failure error={upload.error} />}
      {report && (
        <Card title="What an import would do" note={`Read as ${report.format}, for the source “${report.source}”`}>
          <Report report={report} />
        </Card>
      )}
      {report && !!preview?.listings.length && (
        <Card flush title="The first listings">
          <ListingRows label="The first listings" listings={preview.listings} />
        </Card>
      )}
      <fieldset className="stack import-choices" disabled={isBusy}>
        <Card title="Options" note="Currency, offer, unit and city apply only to rows that name none.">
          <OptionFields options={options} declaresFull={preview?.declares_full} onChange={change}>
            <SourceField value={options.source} detected={report?.source} onChange={(source) => change({ source })} />
          </OptionFields>
        </Card>
        {!!preview?.columns.length && (
          <Columns preview={preview} mapping={options.mapping ?? {}} onChange={(mapping) => change({ mapping })} />
        )}
      </fieldset>
      <div className="save-bar stack stack-tight">
        {starting.error && <Failure error={starting.error} />}
        {progress}
        <div className="row">
          {needsPreview ? (
            <Button key="preview" type="submit" variant="primary" busy={isBusy}>
              Update the preview
            </Button>
          ) : (
            <Button
              key="commit"
              variant="primary"
              disabled={!readable && !report.withdrawn && !isBusy}
              busy={isBusy}
              onClick={() => starting.mutate("commit")}
            >
              Import {plural(readable, "listing")}
              {report.withdrawn > 0 && ` and withdraw ${report.withdrawn}`}
            </Button>
          )}
          <a className="button button-quiet" href="#/import">
            Back
          </a>
        </div>
      </div>
    </form>
  );
}

interface SourceProps {
  value?: string | null;
  detected?: string;
  onChange: (source: string | null) => void;
}

function SourceField({ value, detected, onChange }: SourceProps) {
  const known = useSources().data ?? [];
  return (
    <Field label="Source" hint="one name per feed">
      <input
        list="known-sources"
        maxLength={60}
        placeholder={detected}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value || null)}
      />
      <datalist id="known-sources">
        {known.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Field>
  );
}
