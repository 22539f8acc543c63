import { Trash2 } from "lucide-react";
import { useState } from "react";

import { formatMoment, plural } from "@/lib/format";
import { useMay } from "@/shell/session";
import { Badge, Button, Card, Confirm, Failure, IconButton } from "@/ui";

import { deleteWorkspace, useSaved, type Saved } from "./saved";

const LATEST = 6;
const WAITING = { running: "Under way", questions: "Waits for an answer", needs_scope: "Needs a building", done: "" };

const titleOf = ({ title }: Saved) => title || "Untitled";

export function SavedList() {
  const { data: saved = [], error, refetch } = useSaved();
  const may = useMay();
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<Saved>();
  if (error) return <Failure error={error} onRetry={refetch} />;
  if (!saved.length) return null;
  return (
    <Card
      flush
      title="Saved investigations"
      note={may("broker") ? "Private to their owner and to staff" : "Listed in this browser until you sign out"}
      actions={
        saved.length > LATEST && <Button onClick={() => setAll(!all)}>{all ? "Show the latest" : "Show all"}</Button>
      }
    >
      <ul className="saved">
        {(all ? saved : saved.slice(0, LATEST)).map((one) => (
          <li key={one.id}>
            <div>
              <a href={`#/investigator/${one.id}`} dir="auto">
                {titleOf(one)}
              </a>
              <p className="row note">
                {formatMoment(one.updated_at)}
                {one.buildings > 0 && ` · ${plural(one.buildings, "building")}`}
                {!one.own && " · Someone else’s"}
                {WAITING[one.status] && <Badge tone="info">{WAITING[one.status]}</Badge>}
              </p>
            </div>
            <IconButton icon={Trash2} label={`Delete: ${titleOf(one)}`} onClick={() => setDoomed(one)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this investigation?"
          action="Delete it"
          onConfirm={() => deleteWorkspace(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          “{titleOf(doomed)}” goes, with its messages and findings. The buildings stay as they are.
        </Confirm>
      )}
    </Card>
  );
}
