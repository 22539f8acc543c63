import "./admin.css";

import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useState } from "react";

import { api, body, queries, type Schemas } from "@/api/client";
import { formatMoment, humanize } from "@/lib/format";
import { submitted } from "@/lib/forms";
import type { Role } from "@/shell/session";
import { Badge, Button, Card, CodeBlock, Confirm, Dialog, Failure, Field, Loaded } from "@/ui";

import { Embedding } from "./Embedding";
import { SiteKey } from "./SiteKey";

type Key = Schemas["KeyRecord"];
type Issued = Schemas["IssuedKey"];

const ROLES: Record<Role, string> = {
  visitor: "asks the desk; for a public website",
  guest: "also investigates buildings",
  broker: "also lists properties and reads the market",
  staff: "also works tickets, moderates and imports",
  admin: "also manages people and personal data",
};

const refresh = () => queries.invalidateQueries({ queryKey: ["admin"] });

export function useKeys() {
  return useQuery({ queryKey: ["admin", "keys"], queryFn: () => body(api.GET("/api/keys")) });
}

export function People() {
  const keys = useKeys();
  const [open, setOpen] = useState<{ step: "edit" | "limits" | "renew" | "revoke"; key?: Key }>();
  const [issued, setIssued] = useState<Issued>();
  const close = () => setOpen(undefined);
  const params = { path: { key_id: open?.key?.key_id ?? "" } };

  const actions = (key: Key) => (
    <div className="row">
      <Button aria-label={`Edit ${key.name}`} onClick={() => setOpen({ step: "edit", key })}>
        Edit
      </Button>
      <Button aria-label={`Limits of ${key.name}`} onClick={() => setOpen({ step: "limits", key })}>
        Limits
      </Button>
      <Button aria-label={`New key for ${key.name}`} onClick={() => setOpen({ step: "renew", key })}>
        New key
      </Button>
      <Button aria-label={`Revoke ${key.name}`} onClick={() => setOpen({ step: "revoke", key })}>
        Revoke
      </Button>
    </div>
  );
  const person = (key: Key) => (
    <li key={key.key_id}>
      <div>
        <strong dir="auto">{key.name}</strong>
        <p className="note">
          {[humanize(key.role), key.firm, `added ${formatMoment(key.created_at)}`].filter(Boolean).join(" · ")}
        </p>
      </div>
      {key.revoked_at ? <Badge>Revoked</Badge> : actions(key)}
    </li>
  );

  return (
    <Card
      title="People"
      actions={
        <Button variant="primary" icon={UserPlus} onClick={() => setOpen({ step: "edit" })}>
          Add a person
        </Button>
      }
    >
      <Loaded query={keys} label="Loading people">
        {(rows) => (
          <ul className="people" aria-label="People">
            {rows.toReversed().map(person)}
          </ul>
        )}
      </Loaded>
      {open?.step === "edit" && <PersonForm person={open.key} onIssued={setIssued} onClose={close} />}
      {open?.step === "limits" && open.key && <Embedding person={open.key} onClose={close} />}
      {open?.step === "renew" && (
        <Confirm
          title={`A new key for ${open.key?.name}`}
          action="Replace the key"
          onClose={close}
          onConfirm={async () => setIssued(await body(api.POST("/api/keys/{key_id}/renew", { params })))}
        >
          The present key stops working. Their chats and listings stay theirs.
        </Confirm>
      )}
      {open?.step === "revoke" && (
        <Confirm
          title={`Revoke ${open.key?.name}`}
          action="Revoke the key"
          onClose={close}
          onConfirm={() => api.POST("/api/keys/{key_id}/revoke", { params }).then(refresh)}
        >
          The key stops working at once. Their listings stay.
        </Confirm>
      )}
      {issued && !open && (
        <Dialog title={`The key of ${issued.name}`} onClose={() => setIssued(undefined)}>
          <p>Copy it now. It is stored only as a hash and cannot be shown again.</p>
          <CodeBlock label="Key" value={issued.key} />
          {issued.role === "visitor" ? (
            <SiteKey issued={issued} />
          ) : (
            <>
              <p>Or send them this sign-in link:</p>
              <CodeBlock label="Sign-in link" value={`${new URL(".", location.href).href}#key=${issued.key}`} />
            </>
          )}
        </Dialog>
      )}
    </Card>
  );
}

interface FormProps {
  person?: Key;
  onIssued: (issued: Issued) => void;
  onClose: () => void;
}

function PersonForm({ person, onIssued, onClose }: FormProps) {
  const saving = useMutation({
    async mutationFn(given: Schemas["Person"]) {
      if (person) await api.PUT("/api/keys/{key_id}", { params: { path: { key_id: person.key_id } }, body: given });
      else onIssued(await body(api.POST("/api/keys", { body: given })));
      await refresh();
    },
    onSuccess: onClose,
  });
  return (
    <Dialog title={person ? `Edit ${person.name}` : "Add a person"} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          const field = submitted(event);
          saving.mutate({ name: field("name"), role: field("role") as Role, firm: field("firm") || null });
        }}
      >
        <Field label="Name">
          <input name="name" required maxLength={200} defaultValue={person?.name} />
        </Field>
        <Field label="Role">
          <select name="role" defaultValue={person?.role ?? "broker"}>
            {Object.entries(ROLES).map(([role, may]) => (
              <option key={role} value={role}>
                {humanize(role)}: {may}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Firm" hint="Stamped on a broker's listings">
          <input name="firm" maxLength={200} defaultValue={person?.firm ?? ""} />
        </Field>
        {saving.error && <Failure error={saving.error} />}
        <Button type="submit" variant="primary" busy={saving.isPending}>
          {person ? "Save" : "Create the key"}
        </Button>
      </form>
    </Dialog>
  );
}
