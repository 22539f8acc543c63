import { useMutation, useQuery } from "@tanstack/react-query";

import { api, body, queries, type Schemas } from "@/api/client";
import { formatCost } from "@/lib/format";
import { submitted } from "@/lib/forms";
import { Button, CodeBlock, Dialog, Failure, Field, Loaded } from "@/ui";

interface Props {
  person: Schemas["Caller"];
  onClose: () => void;
}

const limit = (text: string) => (text === "" ? null : Number(text));

/** The sites, rate limits and spending cap of one key. */
export function Embedding({ person, onClose }: Props) {
  const params = { path: { key_id: person.key_id } };
  const queryKey = ["admin", "policy", person.key_id];
  const query = useQuery({ queryKey, queryFn: () => body(api.GET("/api/keys/{key_id}/policy", { params })) });
  const saving = useMutation({
    mutationFn: (policy: Schemas["KeyPolicy"]) => body(api.PUT("/api/keys/{key_id}/policy", { params, body: policy })),
    onSuccess(saved) {
      queries.setQueryData(queryKey, saved);
      onClose();
    },
  });
  return (
    <Dialog title={`Limits of ${person.name}`} onClose={onClose}>
      <Loaded query={query} label="Loading the limits">
        {({ policy, snippet, spent_today_usd }) => (
          <form
            className="stack"
            onSubmit={(event) => {
              const field = submitted(event);
              saving.mutate({
                origins: field("origins").split(/\s+/).filter(Boolean),
                per_minute: limit(field("per_minute")),
                per_address_per_minute: limit(field("per_address")),
                daily_cap_usd: limit(field("daily_cap")),
              });
            }}
          >
            {snippet && (
              <>
                <Field label="Sites that may embed it" hint="One a line, such as https://www.example.com">
                  <textarea name="origins" defaultValue={policy.origins.join("\n")} />
                </Field>
                <CodeBlock label="The script tag for those sites" value={snippet} />
              </>
            )}
            <Field label="Requests a minute" hint="Empty means no limit">
              <input name="per_minute" type="number" min={1} defaultValue={policy.per_minute ?? ""} />
            </Field>
            <Field label="Requests a minute from one address">
              <input name="per_address" type="number" min={1} defaultValue={policy.per_address_per_minute ?? ""} />
            </Field>
            <Field label="Daily cap in US dollars" hint={`${formatCost(spent_today_usd)} spent today`}>
              <input name="daily_cap" type="number" min={0} step="any" defaultValue={policy.daily_cap_usd ?? ""} />
            </Field>
            {saving.error && <Failure error={saving.error} />}
            <Button type="submit" variant="primary" busy={saving.isPending}>
              Save
            </Button>
          </form>
        )}
      </Loaded>
    </Dialog>
  );
}
