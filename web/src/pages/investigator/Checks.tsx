import { Building2, CircleSlash, Play, Ruler } from "lucide-react";
import { useId } from "react";

import { humanize, plural } from "@/lib/format";
import { Badge, Button, Card, Disclosure, Empty } from "@/ui";

import { CheckIcon, entryOf } from "../buildings/CheckList";
import { describeInputs, fieldsOf } from "../buildings/inputs";
import { useCheckForms } from "../buildings/queries";
import { Thumbnail } from "../buildings/Thumbnail";
import type { Controls } from "./Investigation";
import type { Workspace } from "./workspace";

/** The tools that the person has switched, which go with the next turn. */
export type Switches = Record<string, boolean>;

interface Props {
  workspace: Workspace;
  switches: Switches;
  onSwitch: (switches: Switches) => void;
  controls: Controls;
}

export function Checks({ workspace, switches, onSwitch, controls }: Props) {
  const { tools, cannot, persona, language } = workspace;
  const forms = useCheckForms().data ?? [];
  const others = forms.filter(({ name }) => tools.every(({ id }) => id !== name));
  const buildings = workspace.buildings.filter(({ id }) => workspace.focus.includes(id));
  const changes = Object.keys(switches).length;

  const switchOf = (id: string, enabled: boolean) => ({
    id,
    on: switches[id] ?? enabled,
    disabled: !controls.own,
    onChange(on: boolean) {
      const rest = Object.fromEntries(Object.entries(switches).filter(([other]) => other !== id));
      onSwitch(on === enabled ? rest : { ...rest, [id]: on });
    },
  });

  return (
    <>
      <Card
        flush
        title="What is checked, and why"
        actions={persona && <Badge tone="accent">{humanize(persona)}</Badge>}
      >
        {!tools.length && <Empty icon={Ruler} title={controls.busy ? "Choosing the checks…" : "No check was chosen"} />}
        <ul className="tools" lang={language}>
          {tools.map(({ id, title, reason, enabled, inputs }) => {
            const fields = fieldsOf(forms.find(({ name }) => name === id)?.input_schema ?? {});
            const plain = fields.filter(({ type }) => type !== "object");
            return (
              <Tool
                key={id}
                title={title}
                about={reason}
                inputs={describeInputs(plain, inputs)}
                {...switchOf(id, enabled)}
              />
            );
          })}
        </ul>
        {controls.own && others.length > 0 && (
          <Disclosure summary="Add another check">
            <ul className="tools">
              {others.map((form) => (
                <Tool key={form.name} title={form.title} about={entryOf(form)[2]} {...switchOf(form.name, false)} />
              ))}
            </ul>
          </Disclosure>
        )}
        {changes > 0 && (
          <div className="tools-foot row row-spread">
            <p className="note">{plural(changes, "change")} for the next run</p>
            <Button variant="primary" icon={Play} busy={controls.busy} onClick={() => controls.send({})}>
              Run with these checks
            </Button>
          </div>
        )}
      </Card>
      {cannot.length > 0 && (
        <Card title="What the checks cannot tell you">
          <ul className="cannot stack stack-tight" lang={language}>
            {cannot.map((line) => (
              <li key={line}>
                <CircleSlash /> {line}
              </li>
            ))}
          </ul>
        </Card>
      )}
      {buildings.length > 0 && (
        <Card
          title={plural(buildings.length, "building")}
          actions={
            controls.own && (
              <Button icon={Building2} busy={controls.busy} onClick={controls.pickBuildings}>
                Change<span className="visually-hidden"> buildings</span>
              </Button>
            )
          }
        >
          <ul className="scope">
            {buildings.map(({ id, name }) => (
              <li key={id}>
                <Thumbnail id={id} className="small-plan" />
                <a href={`#/buildings/${encodeURIComponent(id)}`}>{name}</a>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

interface ToolProps {
  id: string;
  title: string;
  about: string;
  inputs?: [string, string][];
  on: boolean;
  disabled: boolean;
  onChange: (on: boolean) => void;
}

function Tool({ id, title, about, inputs = [], on, disabled, onChange }: ToolProps) {
  const prefix = useId();
  return (
    <li data-on={on}>
      <span className="check-icon">
        <CheckIcon name={id} />
      </span>
      <div>
        <label htmlFor={prefix}>{title}</label>
        <p id={`${prefix}about`} className="note">
          {about}
        </p>
        {inputs.length > 0 && (
          <p className="row" lang="en">
            {inputs.map(([label, value]) => (
              <Badge key={label}>
                {label}: {value}
              </Badge>
            ))}
          </p>
        )}
      </div>
      <input
        id={prefix}
        className="switch"
        type="checkbox"
        role="switch"
        aria-describedby={`${prefix}about`}
        checked={on}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </li>
  );
}
