import { useMutation } from "@tanstack/react-query";
import { LogOut, Moon, Sun } from "lucide-react";

import { humanize } from "@/lib/format";
import { Dialog, Failure, IconButton } from "@/ui";

import { signOut, type Caller } from "./session";
import { chooseTheme, useTheme } from "./theme";

export function Account({ caller }: { caller: Caller }) {
  const other = useTheme() === "dark" ? "light" : "dark";
  const leaving = useMutation({ mutationFn: signOut });
  return (
    <section className="shell-account" aria-label="Account">
      <p>
        <strong>{caller.name}</strong>
        <span>{[humanize(caller.role), caller.firm].filter(Boolean).join(" · ")}</span>
      </p>
      <IconButton
        icon={other === "dark" ? Moon : Sun}
        label={`Use the ${other} theme`}
        onClick={() => chooseTheme(other)}
      />
      <IconButton icon={LogOut} label="Sign out" onClick={() => leaving.mutate()} />
      {leaving.error && (
        <Dialog title="You are still signed in" onClose={leaving.reset}>
          <Failure error={leaving.error} />
        </Dialog>
      )}
    </section>
  );
}
