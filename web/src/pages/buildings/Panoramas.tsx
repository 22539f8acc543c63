import { useMutation } from "@tanstack/react-query";
import { ImagePlus, Trash2 } from "lucide-react";
import { useState } from "react";

import { roomLabel } from "@/plan";
import { Button, Dialog, Failure, FileButton } from "@/ui";

import { InputFields } from "./InputFields";
import type { InputField, Inputs } from "./inputs";
import { addPanorama, deletePanorama, type Stored } from "./queries";

const ROOM: InputField = { name: "room", title: "Taken in", type: "string", needed: false, nullable: true };

export function Panoramas({ building }: { building: Stored }) {
  const { id, plan, may_change } = building;
  const [values, setValues] = useState<Inputs>({});
  const [openId, setOpenId] = useState<string>();
  const adding = useMutation({ mutationFn: (file: File) => addPanorama(id, file, String(values.room ?? "")) });
  const deleting = useMutation({ mutationFn: (fileId: string) => deletePanorama(id, fileId) });
  const panoramas = building.panoramas.map(({ file_id, room_id }, index) => {
    const room = plan.rooms.find((room) => room.id === room_id);
    const address = `api/buildings/${encodeURIComponent(id)}/panoramas/${encodeURIComponent(file_id)}`;
    return { file_id, address, label: room ? roomLabel(room) : `Panorama ${index + 1}` };
  });
  const open = panoramas.find(({ file_id }) => file_id === openId);
  if (!may_change && !panoramas.length) return null;

  return (
    <>
      <h2 className="eyebrow">Panoramas</h2>
      {panoramas.length > 0 && (
        <ul className="panoramas">
          {panoramas.map(({ file_id, address, label }) => (
            <li key={file_id}>
              <button type="button" className="note" onClick={() => setOpenId(file_id)}>
                <img src={address} alt="" loading="lazy" />
                {label}
              </button>
            </li>
          ))}
        </ul>
      )}
      {may_change && (
        <div className="panorama-add">
          <InputFields fields={[ROOM]} building={building} values={values} onChange={setValues} />
          <FileButton
            label="Add a 360° photo"
            icon={ImagePlus}
            accept="image/jpeg,image/png,image/webp"
            busy={adding.isPending}
            onPick={([file]) => file && adding.mutate(file)}
          />
        </div>
      )}
      {adding.error && <Failure error={adding.error} />}
      {open && (
        <Dialog title={open.label} onClose={() => setOpenId(undefined)}>
          <div className="panorama" role="group" aria-label="Scroll sideways to look around" tabIndex={0}>
            <img src={open.address} alt={`All round ${open.label}`} />
          </div>
          {deleting.error && <Failure error={deleting.error} />}
          {may_change && (
            <Button
              variant="danger"
              icon={Trash2}
              busy={deleting.isPending}
              onClick={() => deleting.mutate(open.file_id)}
            >
              Delete panorama
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
