import {
  Accessibility,
  AppWindow,
  ChevronRight,
  ClipboardCheck,
  CloudFog,
  DoorOpen,
  FireExtinguisher,
  LayoutGrid,
  ListOrdered,
  LogOut,
  PencilRuler,
  RotateCw,
  Ruler,
  ScanEye,
  Sofa,
  Tornado,
  Waves,
  type LucideIcon,
} from "lucide-react";

import type { CheckForm } from "./queries";

type Entry = [group: string, icon: LucideIcon, question: string];

// A check that is not listed here still appears, under "More", with its own description.
const ENTRIES: Record<string, Entry> = {
  furniture_fit: ["Moving in", Sofa, "Will my piano or sofa get to its room?"],
  room_census: ["Moving in", LayoutGrid, "How many rooms are there, and how large?"],
  record_check: ["Moving in", ClipboardCheck, "Is it as large as advertised?"],
  step_free_route: ["Access", Accessibility, "Can I reach every room without a step?"],
  door_widths: ["Access", DoorOpen, "Are the doors wide enough?"],
  turning_space: ["Access", RotateCw, "Can a wheelchair turn in each room?"],
  egress_routes: ["Fire", LogOut, "How far is it to a way out?"],
  escape_windows: ["Fire", AppWindow, "Can one get out through a window?"],
  smoke_simulation: ["Fire", CloudFog, "Is there time to leave before the smoke?"],
  fire_preplan: ["Fire", FireExtinguisher, "What does the fire service need to know?"],
  storm_refuge: ["Weather", Tornado, "Where is the safest place in a storm?"],
  flood_exposure: ["Weather", Waves, "Which rooms flood, and how deep?"],
  panorama_read: ["More", ScanEye, "What do the panoramas show?"],
  plan_edit: ["More", PencilRuler, "What would a wider door or a ramp change?"],
  city_rollup: ["More", ListOrdered, "How do all the buildings of a city rank?"],
};

export function CheckIcon({ name }: { name: string }) {
  const Icon = ENTRIES[name]?.[1] ?? Ruler;
  return <Icon />;
}

export const entryOf = ({ name, description }: CheckForm): Entry =>
  ENTRIES[name] ?? ["More", Ruler, description.split(/(?<=[.?])\s/)[0] ?? ""];

export function CheckList({ forms, onPick }: { forms: CheckForm[]; onPick: (form: CheckForm) => void }) {
  const order = Object.keys(ENTRIES);
  const place = ({ name }: CheckForm) => (order.includes(name) ? order.indexOf(name) : order.length);
  const sorted = forms.toSorted((a, b) => place(a) - place(b));
  const groups = [...new Set(sorted.map((form) => entryOf(form)[0]))];
  return groups.map((group) => (
    <div key={group}>
      <h2 className="eyebrow">{group}</h2>
      <ul className="check-list">
        {sorted
          .filter((form) => entryOf(form)[0] === group)
          .map((form) => {
            const [, Icon, question] = entryOf(form);
            return (
              <li key={form.name}>
                <button type="button" onClick={() => onPick(form)}>
                  <span className="check-icon">
                    <Icon />
                  </span>
                  <span>
                    <strong>{form.title}</strong> <span className="note">{question}</span>
                  </span>
                  <ChevronRight />
                </button>
              </li>
            );
          })}
      </ul>
    </div>
  ));
}
