import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";

interface Props {
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  /** What to drop: "Drop a saved page". */
  children: string;
}

/** Takes files from the picker, or dropped anywhere in the window. */
export function FileDrop({ accept, multiple, onFiles, children }: Props) {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((files: File[]) => onFiles(files));

  useEffect(() => {
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser leaves the app to show the file.
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") take([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <label className="file-drop note" data-dragging={dragging}>
      <Upload />
      <span>
        {children}, or <u>choose a file</u>
      </span>
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </label>
  );
}
