import "./policies.css";

import { useMutation } from "@tanstack/react-query";
import { BookOpenText, Plus, Upload } from "lucide-react";

import type { Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Badge, Empty, Failure, FileButton, Loaded, Notice, Page } from "@/ui";

import { uploadPolicies, usePolicies, type Policy } from "./queries";

export function PoliciesPage() {
  const query = usePolicies();
  const uploading = useMutation({ mutationFn: uploadPolicies });
  return (
    <Page
      title="Policies"
      summary="What holds for all listings, such as fees, viewings and pets. The desk answers from these pages."
      actions={
        <>
          <FileButton
            multiple
            icon={Upload}
            label="Upload"
            accept=".md,.markdown,.txt"
            busy={uploading.isPending}
            onPick={(files) => files.length && uploading.mutate(files)}
          />
          <a className="button button-primary" href="#/policies/new/page">
            <Plus /> New
          </a>
        </>
      }
    >
      {uploading.error && <Failure error={uploading.error} />}
      {uploading.data && <Uploaded reports={uploading.data} />}
      <Loaded query={query} label="Loading the policies">
        {(pages) =>
          pages.length === 0 ? (
            <Empty icon={BookOpenText} title="No policies yet">
              Write a page, or upload Markdown or text files.
            </Empty>
          ) : (
            <ul className="policy-list">
              {pages.map((page) => (
                <Tile key={page.slug} page={page} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function Tile({ page }: { page: Policy }) {
  return (
    <li className="card">
      <h2 className="row" dir="auto">
        <a href={`#/policies/${encodeURIComponent(page.slug)}`}>{page.title}</a>
        {page.is_edited && <Badge tone="info">Edited</Badge>}
      </h2>
      <p dir="auto">
        {page.sections
          .map(({ heading }) => heading)
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p className="note">Changed {formatMoment(page.updated_at)}</p>
    </li>
  );
}

function Uploaded({ reports }: { reports: Schemas["PolicyReport"][] }) {
  const total = (name: "imported" | "updated" | "unchanged") => reports.reduce((sum, report) => sum + report[name], 0);
  const kept = reports.flatMap((report) => report.kept_edits ?? []);
  return (
    <div role="status">
      <Notice tone={kept.length ? "warning" : "accent"}>
        {total("imported")} new, {total("updated")} updated, {total("unchanged")} unchanged.
        {kept.length > 0 && ` Staff edits were kept in: ${kept.join(", ")}. Open a page to use its file instead.`}
      </Notice>
    </div>
  );
}
