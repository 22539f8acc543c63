import "./photos.css";

import { Images, Trash2 } from "lucide-react";
import { useState } from "react";

import { webAddress } from "@/lib/links";
import { Button, IconButton } from "@/ui";

/** Stored photos are shown. A feed's addresses are only linked until asked for, so that opening a listing tells no other host. */
export function Photos({ photos, onRemove }: { photos: string[]; onRemove?: (id: string) => void }) {
  const [shown, setShown] = useState(false);
  const canShow = (photo: string) => webAddress(photo)?.protocol === "https:";
  return (
    <>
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
                {shown && canShow(photo) ? (
                  <img src={photo} alt={`View ${index + 1}`} loading="lazy" referrerPolicy="no-referrer" />
                ) : (
                  `Photo ${index + 1}`
                )}
              </a>
            )}
          </li>
        ))}
      </ul>
      {!shown && photos.some(canShow) && (
        <div>
          <Button icon={Images} onClick={() => setShown(true)}>
            Load the photos from their host
          </Button>
        </div>
      )}
    </>
  );
}
