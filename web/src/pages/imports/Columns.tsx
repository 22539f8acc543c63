import { Globe, Lock } from "lucide-react";

import type { Schemas } from "@/api/client";
import { humanize } from "@/lib/format";
import { Card } from "@/ui";

const NO_FIELD: Record<string, string> = {
  detail: "A further public fact",
  private: "Private: staff only",
  ignore: "Leave out",
};

interface Props {
  preview: Schemas["FeedPreview"];
  mapping: Record<string, string>;
  onChange: (mapping: Record<string, string>) => void;
}

export function Columns({ preview, mapping, onChange }: Props) {
  const fields = preview.targets.filter((target) => !(target in NO_FIELD)).sort();
  return (
    <Card
      flush
      title="Columns"
      note="Inquirers may learn all but the private ones. Your choices hold for this source’s later files."
    >
      <ul className="import-columns">
        {preview.columns.map(({ heading, samples, target: detected }) => {
          const chosen = Object.hasOwn(mapping, heading) ? mapping[heading] : detected;
          return (
            <li key={heading}>
              <div>
                <strong dir="auto">{heading}</strong>
                <p className="note" dir="auto">
                  {samples.join(" · ") || "Empty in the first rows"}
                </p>
              </div>
              <div className="field">
                <select
                  aria-label={`Column ${heading}`}
                  value={chosen}
                  onChange={({ target }) => onChange({ ...mapping, [heading]: target.value })}
                >
                  {Object.entries(NO_FIELD).map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                  <optgroup label="Fields">
                    {fields.map((field) => (
                      <option key={field} value={field}>
                        {humanize(field)}
                      </option>
                    ))}
                  </optgroup>
                </select>
              </div>
              {chosen === "private" ? <Lock /> : chosen === "detail" && <Globe />}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
