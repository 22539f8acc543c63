import { useMutation } from "@tanstack/react-query";
import { MessagesSquare, Trash2 } from "lucide-react";
import { useState } from "react";

import type { Schemas } from "@/api/client";
import { formatMoment } from "@/lib/format";
import { Badge, Button, Dialog, Empty, Failure, IconButton, Loaded } from "@/ui";

import { deleteChat, useChats } from "./chats";

export function ChatList({ current, onOpen }: { current?: string; onOpen: (id?: string) => void }) {
  const chats = useChats();
  const [doomed, setDoomed] = useState<Schemas["ChatSummary"]>();
  const removal = useMutation({
    mutationFn: deleteChat,
    onSuccess(_, id) {
      setDoomed(undefined);
      if (id === current) onOpen();
    },
  });

  return (
    <>
      <h2 className="desk-head">Chats</h2>
      <div className="desk-scroll">
        <Loaded query={chats} label="Loading chats">
          {(all) =>
            all.length === 0 ? (
              <Empty icon={MessagesSquare} title="No chats yet" />
            ) : (
              <ul className="stack stack-tight">
                {all.map((chat) => (
                  <li key={chat.id} className="intake-chat" data-current={chat.id === current}>
                    <button aria-current={chat.id === current} onClick={() => onOpen(chat.id)}>
                      <span dir="auto">{chat.title || "New chat"}</span>
                      <span className="row note">
                        {chat.status === "completed" ? <Badge tone="accent">Completed</Badge> : <Badge>Draft</Badge>}
                        {formatMoment(chat.updated_at)}
                      </span>
                    </button>
                    <IconButton
                      icon={Trash2}
                      label={`Delete ${chat.title || "chat"}`}
                      onClick={() => setDoomed(chat)}
                    />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      {doomed && (
        <Dialog title="Delete this chat?" onClose={() => setDoomed(undefined)}>
          <p>Its messages, voice notes and drafts are deleted. Listings that it created stay.</p>
          {removal.error && <Failure error={removal.error} />}
          <div className="row">
            <Button variant="danger" busy={removal.isPending} onClick={() => removal.mutate(doomed.id)}>
              Delete chat
            </Button>
            <Button onClick={() => setDoomed(undefined)}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
