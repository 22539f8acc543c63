import { useMutation } from "@tanstack/react-query";
import { FileBox } from "lucide-react";
import { useState, type FormEvent } from "react";

import { formatNumber } from "@/lib/format";
import { submitted } from "@/lib/forms";
import { useAbort } from "@/lib/useAbort";
import { useMay } from "@/shell/session";
import { Button, Dialog, Failure, Field, FileDrop, Notice, Progress } from "@/ui";

import { CityField } from "./CityField";
import { uploadPlan } from "./queries";

const MEGABYTE = 1024 * 1024;
const MOST_MB = 200;

export function UploadDialog({ onAdded, onClose }: { onAdded: (ids: string[]) => void; onClose: () => void }) {
  const may = useMay();
  const [file, setFile] = useState<File>();
  const [sent, setSent] = useState(0);
  const nextSignal = useAbort();
  const uploading = useMutation({ mutationFn: uploadPlan });
  const megabytes = (file?.size ?? 0) / MEGABYTE;
  const isPicture = /^image\/|\/pdf$/.test(file?.type ?? "");
  const ready = file && !isPicture && megabytes <= MOST_MB;

  function upload(event: FormEvent<HTMLFormElement>) {
    const text = submitted(event);
    if (!ready || uploading.isPending) return;
    const fields = { name: text("name"), city: text("city"), listing_id: text("listing_id"), shared: !!text("shared") };
    setSent(0);
    uploading.mutate({ file, fields, onProgress: setSent, signal: nextSignal() }, { onSuccess: onAdded });
  }

  function choose([chosen]: File[]) {
    if (!chosen || uploading.isPending) return;
    setFile(chosen);
    uploading.reset();
  }

  return (
    <Dialog title="Upload a plan" onClose={onClose}>
      <form className="stack" onSubmit={upload}>
        <FileDrop accept=".ifc,.ifczip,.zip,.gz,.json" onFiles={choose}>
          Drop a plan
        </FileDrop>
        {file ? (
          <p className="row">
            <FileBox /> <strong>{file.name}</strong>
            <span className="note">
              {megabytes < 1 ? `${Math.ceil(megabytes * 1024)} KB` : `${formatNumber(megabytes, 1)} MB`}
            </span>
          </p>
        ) : (
          <p className="note">IFC (also zipped), Apple RoomPlan JSON or measured rooms as JSON, up to {MOST_MB} MB.</p>
        )}
        {isPicture && (
          <Notice>
            A picture holds no measurements. <a href="#/buildings/trace">Trace it</a> to make a plan of it.
          </Notice>
        )}
        {megabytes > MOST_MB && (
          <Failure error={`A plan may have ${MOST_MB} MB at most. An IFC file shrinks a lot when zipped.`} />
        )}
        <Field label="Name" hint="optional; otherwise the file’s own">
          <input name="name" maxLength={200} />
        </Field>
        <div className="field-grid">
          <CityField />
          {may("broker") && (
            <Field label="Listing id" hint="optional">
              <input name="listing_id" maxLength={200} />
            </Field>
          )}
        </div>
        {may("staff") && (
          <label className="tick">
            <input name="shared" type="checkbox" />
            Show it to every guest and broker
          </label>
        )}
        {uploading.error && <Failure error={uploading.error} />}
        {uploading.isPending &&
          (sent < 1 ? (
            <Progress label="Sending the file…" share={sent} />
          ) : (
            <Progress label="Finding rooms, doors and stairs…" />
          ))}
        <Button type="submit" variant="primary" disabled={!ready} busy={uploading.isPending}>
          Upload plan
        </Button>
      </form>
    </Dialog>
  );
}
