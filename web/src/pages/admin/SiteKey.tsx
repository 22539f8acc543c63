import { useMutation, useQuery } from "@tanstack/react-query";

import { api, body, queries, type Schemas } from "@/api/client";
import { submitted } from "@/lib/forms";
import { Button, CodeBlock, Failure, Field, Loaded, Notice } from "@/ui";

const KEY_PLACEHOLDER = "YOUR_VISITOR_KEY";

/** A new visitor key's way onto a website. Only now can its script tag be shown with the key in it. */
export function SiteKey({ issued }: { issued: Schemas["IssuedKey"] }) {
  const params = { path: { key_id: issued.key_id } };
  const queryKey = ["admin", "policy", issued.key_id];
  const query = useQuery({ queryKey, queryFn: () => body(api.GET("/api/keys/{key_id}/policy", { params })) });
  const saving = useMutation({
    mutationFn: (policy: Schemas["KeyPolicy"]) => body(api.PUT("/api/keys/{key_id}/policy", { params, body: policy })),
    onSuccess: (saved) => queries.setQueryData(queryKey, saved),
  });
  return (
    <Loaded query={query} label="Loading the script tag">
      {({ policy, snippet }) => (
        <form
          className="stack"
          onSubmit={(event) =>
            saving.mutate({ ...policy, origins: submitted(event)("origins").split(/\s+/).filter(Boolean) })
          }
        >
          <p>To put the desk on a website, paste this tag into its pages and name the site below.</p>
          <CodeBlock label="Script tag" value={snippet?.replace(KEY_PLACEHOLDER, issued.key) ?? ""} />
          <Field label="Sites that may embed it" hint="One a line, such as https://www.example.com">
            <textarea name="origins" required defaultValue={policy.origins.join("\n")} />
          </Field>
          {saving.error && <Failure error={saving.error} />}
          {saving.isSuccess && <Notice tone="accent">The tag now works on {policy.origins.join(", ")}.</Notice>}
          <Button type="submit" variant="primary" busy={saving.isPending}>
            Save
          </Button>
        </form>
      )}
    </Loaded>
  );
}
