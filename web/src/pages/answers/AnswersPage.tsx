import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useLocation, useParams } from "wouter";

import { api, body } from "@/api/client";
import { Button, Loaded, Notice, Page, Tabs } from "@/ui";

import { AnswerDialog, type Subject } from "./AnswerDialog";
import { SavedList } from "./SavedList";
import { UnansweredList } from "./UnansweredList";

export function AnswersPage() {
  const tab = useParams().tab === "saved" ? "saved" : "unanswered";
  const [, navigate] = useLocation();
  const [subject, setSubject] = useState<Subject>();
  const [outcome, setOutcome] = useState<string>();
  const gaps = useQuery({ queryKey: ["answers", "unanswered"], queryFn: () => body(api.GET("/api/unanswered")) });
  const saved = useQuery({ queryKey: ["answers", "saved"], queryFn: () => body(api.GET("/api/answers")) });
  const tabs = [
    { id: "unanswered", label: "Unanswered", count: gaps.data?.flatMap(({ topics }) => topics).length },
    { id: "saved", label: "Saved", count: saved.data?.length },
  ];
  return (
    <Page
      title="Answers"
      summary="Answer a question once, and the desk cites it to the next person who asks."
      actions={
        <Button icon={Plus} onClick={() => setSubject({})}>
          New answer
        </Button>
      }
    >
      <Tabs label="Answers" tabs={tabs} current={tab} onChange={(id) => navigate(`/answers/${id}`)}>
        <div role="status">{outcome && <Notice tone="accent">{outcome}</Notice>}</div>
        {tab === "saved" ? (
          <Loaded query={saved} label="Loading the answers">
            {(answers) => <SavedList answers={answers} onEdit={setSubject} />}
          </Loaded>
        ) : (
          <Loaded query={gaps} label="Loading the questions">
            {(all) => <UnansweredList gaps={all} onAnswer={setSubject} />}
          </Loaded>
        )}
      </Tabs>
      {subject && <AnswerDialog subject={subject} onSaved={setOutcome} onClose={() => setSubject(undefined)} />}
    </Page>
  );
}
