import { Check, FileCode, Plus, X } from "lucide-react";

import { Button, Card, Field } from "@/ui";

import { amend, togglePage, type Analysis } from "./analysis";
import { PageDrop } from "./PageDrop";
import { isUpload, pageName } from "./offers";
import { usePortals } from "./usePortals";

export function PagePicker({ analysis: { typed, picked } }: { analysis: Analysis }) {
  const portals = usePortals();
  const uploads = picked.filter(isUpload);
  return (
    <Card title="Pages to read">
      <Field label="Addresses" hint="one per line, up to 10">
        <textarea
          rows={1}
          inputMode="url"
          autoCapitalize="off"
          spellCheck={false}
          placeholder="https://"
          value={typed}
          onChange={(event) => amend({ typed: event.target.value })}
        />
      </Field>
      <PageDrop onUploaded={togglePage} />
      {uploads.length > 0 && (
        <div className="row">
          {uploads.map((url) => (
            <Button
              key={url}
              variant="chip"
              icon={FileCode}
              aria-label={`Remove ${pageName(url)}`}
              onClick={() => togglePage(url)}
            >
              {pageName(url)}
              <X />
            </Button>
          ))}
        </div>
      )}
      {portals.length > 0 && (
        <div className="row" role="group" aria-label="Demo portals">
          <span className="note" aria-hidden>
            Demo portals
          </span>
          {portals.map(({ url, title }) => (
            <Button
              key={url}
              variant="chip"
              icon={picked.includes(url) ? Check : Plus}
              title={url}
              aria-pressed={picked.includes(url)}
              onClick={() => togglePage(url)}
            >
              {title}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}
