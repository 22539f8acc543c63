import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useEffect, useState } from "react";

import { api, body, fileBody } from "@/api/client";
import { Failure, Loading } from "@/ui";

/** Takes saved pages from the file picker, or dropped anywhere in the window. */
export function FileDrop({ onUploaded }: { onUploaded: (url: string) => void }) {
  const [dragging, setDragging] = useState(false);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) onUploaded(await upload(file));
    },
  });

  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser leaves the app to show the file.
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") mutate([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, [mutate]);

  return (
    <>
      <label className="file-drop note" data-dragging={dragging}>
        <Upload />
        <span>
          Drop a saved HTML page, or <u>choose a file</u>
        </span>
        <input
          className="visually-hidden"
          type="file"
          accept=".html,.htm,.gz,text/html"
          multiple
          onChange={({ target }) => {
            mutate([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      {isPending && <Loading label="Uploading" />}
      {error && <Failure error={error} />}
    </>
  );
}

async function upload(file: File): Promise<string> {
  return (await body(api.POST("/api/market/uploads", fileBody(file)))).url;
}
