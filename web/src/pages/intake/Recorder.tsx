import { FileAudio, Mic, Square, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";

import { FileButton, IconButton } from "@/ui";

// Just inside the server's five minutes, so that a long note is sent rather than refused.
const MAX_SECONDS = 295;

export function Recorder({ busy, onRecorded }: { busy: boolean; onRecorded: (note: File) => void }) {
  const [recorder, setRecorder] = useState<MediaRecorder>();
  const [seconds, setSeconds] = useState(0);
  const [refused, setRefused] = useState(false);
  const deliver = useEffectEvent((audio: Blob) => onRecorded(new File([audio], "voice-note", { type: audio.type })));

  useEffect(() => {
    if (!recorder) return;
    function finish({ data }: BlobEvent) {
      deliver(data);
      setRecorder(undefined);
    }
    recorder.addEventListener("dataavailable", finish);
    recorder.start();
    const started = Date.now();
    const clock = setInterval(() => {
      const elapsed = Math.floor((Date.now() - started) / 1000);
      setSeconds(elapsed);
      if (elapsed >= MAX_SECONDS) recorder.stop();
    }, 250);
    return () => {
      clearInterval(clock);
      recorder.removeEventListener("dataavailable", finish);
      recorder.stream.getTracks().forEach((track) => track.stop());
    };
  }, [recorder]);

  async function start() {
    setSeconds(0);
    try {
      setRecorder(new MediaRecorder(await navigator.mediaDevices.getUserMedia({ audio: true })));
      setRefused(false);
    } catch {
      setRefused(true);
    }
  }

  if (recorder) {
    return (
      <>
        <span className="intake-timer" role="timer">
          <span className="live-dot" /> {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
        <IconButton icon={X} label="Discard the recording" onClick={() => setRecorder(undefined)} />
        <IconButton variant="danger" icon={Square} label="Stop and send" busy={busy} onClick={() => recorder.stop()} />
      </>
    );
  }
  return (
    <>
      {refused && (
        <span className="intake-timer" role="alert">
          No microphone
        </span>
      )}
      <FileButton
        iconOnly
        icon={FileAudio}
        label="Upload a voice note"
        accept="audio/*,.opus"
        busy={busy}
        onPick={([note]) => note && onRecorded(note)}
      />
      <IconButton icon={Mic} label="Record a voice note" aria-disabled={busy} onClick={() => !busy && void start()} />
    </>
  );
}
