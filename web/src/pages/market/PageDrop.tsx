import { useMutation } from "@tanstack/react-query";

import { api, body, fileBody } from "@/api/client";
import { Failure, FileDrop, Loading } from "@/ui";

/** Uploads saved pages. */
export function PageDrop({ onUploaded }: { onUploaded: (url: string) => void }) {
  const { mutate, isPending, error } = useMutation({
    async mutationFn(files: File[]) {
      for (const file of files) onUploaded(await upload(file));
    },
  });

  return (
    <>
      <FileDrop accept=".html,.htm,.gz,text/html" multiple onFiles={mutate}>
        Drop a saved HTML page
      </FileDrop>
      {isPending && <Loading label="Uploading" />}
      {error && <Failure error={error} />}
    </>
  );
}

async function upload(file: File): Promise<string> {
  return (await body(api.POST("/api/market/uploads", fileBody(file)))).url;
}
