import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";

import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Failure } from "./States";

interface Props {
  title: string;
  action: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const acting = useMutation({ mutationFn: async () => onConfirm(), onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      {acting.error && <Failure error={acting.error} />}
      <div className="row">
        <Button variant="danger" busy={acting.isPending} onClick={() => acting.mutate()}>
          {action}
        </Button>
        <Button onClick={onClose}>Keep it</Button>
      </div>
    </Dialog>
  );
}
