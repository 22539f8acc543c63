import "./imports.css";

import { useMutation } from "@tanstack/react-query";
import { CalendarClock } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";

import { useAbort } from "@/lib/useAbort";
import { Button, Card, Failure, FileDrop, Loaded, Page, Progress } from "@/ui";

import { Embedding } from "../catalogue/Embedding";
import { sendFile, useSources } from "./queries";
import { ScheduleDialog } from "./ScheduleDialog";
import { SourceCard } from "./SourceCard";

const MOST_MB = 200;

export function ImportPage() {
  const sources = useSources();
  const [scheduling, setScheduling] = useState(false);
  return (
    <Page
      title="Import"
      summary="Bring in the files that you already have. Importing again changes only what changed."
      actions={
        <Button icon={CalendarClock} onClick={() => setScheduling(true)}>
          Schedule a feed
        </Button>
      }
    >
      <UploadCard />
      <Embedding />
      <Loaded query={sources} label="Loading the feeds">
        {(all) => all.map((source) => <SourceCard key={source.name} source={source} />)}
      </Loaded>
      {scheduling && <ScheduleDialog onClose={() => setScheduling(false)} />}
    </Page>
  );
}

function UploadCard() {
  const [, navigate] = useLocation();
  const [sent, setSent] = useState(0);
  const nextSignal = useAbort();
  const sending = useMutation({
    async mutationFn(file: File) {
      if (file.size > MOST_MB * 1024 * 1024) throw new Error(`A file may have ${MOST_MB} MB at most. Split it.`);
      setSent(0);
      return sendFile(file, setSent, nextSignal());
    },
  });
  return (
    <Card title="Upload a file" note="You see how it is read before anything is saved.">
      <FileDrop
        accept=".csv,.tsv,.txt,.xlsx,.json,.xml,.blm,.zip,.gz"
        onFiles={([file]) => file && sending.mutate(file, { onSuccess: ({ id }) => navigate(`/import/${id}`) })}
      >
        Drop a feed or a spreadsheet
      </FileDrop>
      <p className="note">
        OpenImmo, Rightmove BLM, Kyero, RESO, ImmoScout24, or any CSV, XLSX or JSON, up to {MOST_MB} MB.
      </p>
      {sending.isPending && <Progress label="Sending the file…" share={sent} />}
      {sending.error && <Failure error={sending.error} />}
    </Card>
  );
}
