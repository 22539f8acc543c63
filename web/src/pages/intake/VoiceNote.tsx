import { useQuery } from "@tanstack/react-query";

import { api, body } from "@/api/client";

// In a portal's frame there is no cookie, and an audio element cannot send the pass.
const isFramed = window.parent !== window;

export function VoiceNote(path: { chat_id: string; audio_id: string }) {
  const fetched = useQuery({
    queryKey: ["voice", path.audio_id],
    queryFn: async () =>
      URL.createObjectURL(
        await body(api.GET("/api/chats/{chat_id}/voice/{audio_id}", { params: { path }, parseAs: "blob" })),
      ),
    enabled: isFramed,
    staleTime: Infinity,
  });
  const src = isFramed ? fetched.data : `api/chats/${path.chat_id}/voice/${path.audio_id}`;
  // eslint-disable-next-line jsx-a11y/media-has-caption -- its transcript follows
  return <audio controls preload="none" aria-label="Voice note" src={src} />;
}
