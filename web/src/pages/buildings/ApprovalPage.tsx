import { useMutation, useQuery } from "@tanstack/react-query";
import { useParams } from "wouter";

import { api, body, queries } from "@/api/client";
import { resending } from "@/api/resending";
import { Button, Card, Failure, Loaded, Notice, Page } from "@/ui";

const OUTCOMES = {
  approved: "You approved this change. Ask your assistant to go on, and it is made once.",
  refused: "You refused this change. The plan stays as it is.",
  done: "This change has been made.",
};

/** Where a person answers a plan edit that their assistant asked for. */
export function ApprovalPage() {
  const { id = "" } = useParams();
  const params = { path: { approval_id: id } };
  const queryKey = ["approval", id];
  const approval = useQuery({ queryKey, queryFn: () => body(api.GET("/api/approvals/{approval_id}", { params })) });
  const answering = useMutation({
    mutationFn: (approve: boolean) =>
      body(api.POST("/api/approvals/{approval_id}", { fetch: resending, params, body: { approve } })),
    onSuccess: (answered) => queries.setQueryData(queryKey, answered),
  });

  return (
    <Page title="Approve a change">
      <Loaded query={approval} label="Loading the request">
        {({ question, status, building_id }) => (
          <div className="approval">
            <Card
              title="An assistant asks to change a plan"
              note={<a href={`#/buildings/${building_id}`}>See the building</a>}
            >
              <p>{question}</p>
              {answering.error && <Failure error={answering.error} />}
              <div role="status">{status !== "open" && <Notice>{OUTCOMES[status]}</Notice>}</div>
              {status === "open" && (
                <div className="row">
                  <Button variant="primary" busy={answering.isPending} onClick={() => answering.mutate(true)}>
                    Approve
                  </Button>
                  <Button disabled={answering.isPending} onClick={() => answering.mutate(false)}>
                    Refuse
                  </Button>
                </div>
              )}
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
