import { Dialog } from "@/ui";

import type { Citation } from "./conversation";

export function SourceDialog({ citation, onClose }: { citation: Citation; onClose: () => void }) {
  return (
    <Dialog drawer title={citation.chunk_id} onClose={onClose}>
      <p>
        <mark>{citation.text}</mark>
      </p>
    </Dialog>
  );
}
