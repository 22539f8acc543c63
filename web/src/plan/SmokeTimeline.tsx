import { Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";

import { plural } from "@/lib/format";
import { Disclosure, IconButton } from "@/ui";

import { roomLabel } from "./parts";
import type { Frame, Plan } from "./types";

const PLAYING_MS = 8000;

export function formatClock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

interface Props {
  plan: Plan;
  frames: Frame[];
  /** An index into the frames. */
  moment: number;
  onChange: (moment: number) => void;
}

export function SmokeTimeline({ plan, frames, moment, onChange }: Props) {
  const [started, setStarted] = useState(false);
  const last = frames.length - 1;
  const playing = started && moment < last;
  const frame = frames[moment];
  const lost = Object.values(frame?.rooms ?? {}).filter((room) => !room.tenable).length;
  const clock = formatClock(frame?.time_s ?? 0);
  const state = lost ? `${plural(lost, "room")} untenable` : "All rooms tenable";

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onChange(moment + 1), PLAYING_MS / frames.length);
    return () => clearTimeout(timer);
  });

  function toggle() {
    if (moment === last) onChange(0);
    setStarted(!playing);
  }

  return (
    <div className="smoke">
      <div className="smoke-controls">
        <IconButton
          variant="secondary"
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Play"}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label="Time since ignition"
          aria-valuetext={`${clock}, ${state}`}
          max={last}
          value={moment}
          onChange={({ target }) => {
            setStarted(false);
            onChange(target.valueAsNumber);
          }}
        />
        <p>
          <strong>{clock}</strong> <span className="note">{state}</span>
        </p>
      </div>
      <Disclosure summary="Each room’s time until it is untenable (hatched on the plan)">
        <SmokeBars plan={plan} frames={frames} now={frame?.time_s} />
      </Disclosure>
    </div>
  );
}

/** A bar per room, the first to be lost on top. */
export function SmokeBars({ plan, frames, now }: { plan: Plan; frames: Frame[]; now?: number }) {
  const end = frames.at(-1)?.time_s || 1;
  const rooms = plan.rooms
    .filter(({ id }) => frames.some((frame) => id in frame.rooms))
    .map((room) => ({ room, lost: frames.find((frame) => frame.rooms[room.id]?.tenable === false)?.time_s }))
    .sort((a, b) => (a.lost ?? 2 * end) - (b.lost ?? 2 * end));
  return (
    <ul className="smoke-bars">
      {rooms.map(({ room, lost }) => (
        <li key={room.id}>
          <span>{roomLabel(room)}</span>
          <span className="smoke-bar">
            {lost !== undefined && <span className="smoke-lost" style={{ left: `${(100 * lost) / end}%` }} />}
            {now !== undefined && <span className="smoke-now" style={{ left: `${(100 * now) / end}%` }} />}
          </span>
          <span>{lost === undefined ? `over ${formatClock(end)}` : `by ${formatClock(lost)}`}</span>
        </li>
      ))}
    </ul>
  );
}
