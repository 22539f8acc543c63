import { useMutation } from "@tanstack/react-query";
import { Accessibility, Building2, ClipboardCheck, Flame, Sofa, Tornado, Waves, X } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";

import { plural } from "@/lib/format";
import { Button, Composer, Failure, Page } from "@/ui";

import { useBuildings } from "../buildings/queries";
import { BuildingPicker } from "./BuildingPicker";
import { SavedList } from "./SavedList";
import { begin } from "./turns";
import { LONGEST_MESSAGE } from "./workspace";

const MOST_CHIPS = 6;

// prettier-ignore
const EXAMPLES = [
  { icon: Accessibility, topic: "Access", text: "I use a wheelchair and own a 90 cm piano. Which of these works for me?" },
  { icon: Sofa, topic: "Moving in", text: "Will my sofa, 220 × 95 × 85 cm, get into the living room?" },
  { icon: ClipboardCheck, topic: "Before signing", text: "Is it as large as the listing says?" },
  { icon: Flame, topic: "Fire", text: "How fast would smoke spread from a fire in the kitchen?" },
  { icon: Tornado, topic: "Storm", text: "A storm is coming. Where is the safest room to shelter?" },
  { icon: Waves, topic: "Flood", text: "Which rooms flood if the water stands 60 cm high?" },
];

export function Start() {
  const [, navigate] = useLocation();
  const [chosen, setChosen] = useState<string[]>([]);
  const [picking, setPicking] = useState(false);
  const buildings = useBuildings().data?.filter(({ id }) => chosen.includes(id)) ?? [];
  const beginning = useMutation({ mutationFn: begin });

  function ask(message?: string | null) {
    if (beginning.isPending) return;
    const request = { message, building_ids: chosen.length ? chosen : undefined };
    beginning.mutate(request, { onSuccess: (id) => navigate(`/investigator/${id}`) });
  }

  return (
    <Page title="Investigator" summary="Measured checks of one floor plan, or of many side by side">
      <div className="start stack">
        <section className="start-ask stack" aria-labelledby="start-heading">
          <div>
            <h2 id="start-heading" className="display">
              What do you need from a building?
            </h2>
            <p>Say it in English or German. Every answer is measured on the floor plan, and drawn there.</p>
          </div>
          <Composer
            label="Your need"
            placeholder="Who you are, and what has to work"
            limit={LONGEST_MESSAGE}
            busy={beginning.isPending}
            onSend={ask}
          />
          <div className="row">
            <Button icon={Building2} onClick={() => setPicking(true)}>
              {chosen.length ? `${plural(chosen.length, "building")} chosen` : "Choose buildings"}
            </Button>
            {!chosen.length && <span className="note">or name them in your sentence</span>}
            {buildings.slice(0, MOST_CHIPS).map(({ id, name }) => (
              <Button
                key={id}
                variant="chip"
                aria-label={`Remove ${name}`}
                onClick={() => setChosen(chosen.filter((other) => other !== id))}
              >
                {name} <X />
              </Button>
            ))}
            {buildings.length > MOST_CHIPS && <span className="note">and {buildings.length - MOST_CHIPS} more</span>}
            {chosen.length > 1 && (
              <Button variant="quiet" onClick={() => setChosen([])}>
                Clear
              </Button>
            )}
          </div>
          {beginning.error && <Failure error={beginning.error} onRetry={() => ask(beginning.variables.message)} />}
        </section>
        <ul className="start-examples" aria-label="Examples">
          {EXAMPLES.map(({ icon: Icon, topic, text }) => (
            <li key={topic}>
              <button type="button" onClick={() => ask(text)}>
                <span className="eyebrow">
                  <Icon /> {topic}
                </span>{" "}
                {text}
              </button>
            </li>
          ))}
        </ul>
        <SavedList />
      </div>
      {picking && (
        <BuildingPicker chosen={chosen} action="Choose" onChoose={setChosen} onClose={() => setPicking(false)} />
      )}
    </Page>
  );
}
