import "./photos.css";

import { Trash2 } from "lucide-react";

import { webAddress } from "@/lib/links";
import { IconButton } from "@/ui";

/** Stored photos are shown. A feed's addresses are only linked, so that opening a listing tells no other host. */
export function Photos({ photos, onRemove }: { photos: string[]; onRemove?: (id: string) => void }) {
  return (
    <ul className="photos">
      {photos.map((photo, index) => (
        <li key={photo}>
          {photo.startsWith("file_") ? (
            <>
              <img src={`api/photos/${encodeURIComponent(photo)}`} alt={`View ${index + 1}`} />
              {onRemove && (
                <IconButton
                  variant="secondary"
                  icon={Trash2}
                  label={`Delete photo ${index + 1}`}
                  onClick={() => onRemove(photo)}
                />
              )}
            </>
          ) : (
            <a href={webAddress(photo)?.href} target="_blank" rel="noopener noreferrer">
              Photo {index + 1}
            </a>
          )}
        </li>
      ))}
    </ul>
  );
}
