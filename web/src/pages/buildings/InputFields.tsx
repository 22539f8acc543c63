import { useId, useState, type ReactNode } from "react";

import { drawnStoreys, gapLabel, roomLabel, unitsOf, type Building, type Plan } from "@/plan";

import { choiceLabel, unitLabel, type InputField, type Inputs } from "./inputs";

const LENGTHS_M = { m: 1, cm: 0.01, ft: 0.3048, in: 0.0254 };
type LengthUnit = keyof typeof LENGTHS_M;
// Up to here, a length is one that people give in centimetres or inches.
const SMALL_M = 12;

interface Props {
  fields: InputField[];
  /** Gives the rooms and doors to pick from. Without it they are typed by name. */
  building?: Building;
  /** What was set. A field that is not among them shows its default. */
  values: Inputs;
  onChange: (values: Inputs) => void;
}

/** A control for each input of a check. Lengths are typed in any unit and kept in metres. */
export function InputFields({ fields, building, values, onChange }: Props) {
  return (
    <div className="inputs">
      {fields.map((field) => (
        <Input
          key={field.name}
          field={field}
          building={building}
          value={field.name in values ? values[field.name] : field.default}
          onChange={(value) => onChange({ ...withPreset(values, field, value), [field.name]: value })}
        />
      ))}
    </div>
  );
}

/** A choice such as "Sofa" fills in other fields, and clears what the choice before it filled in. */
function withPreset(values: Inputs, { name, presets = {} }: InputField, choice: unknown): Inputs {
  const earlier = presets[String(values[name])] ?? {};
  return {
    ...Object.fromEntries(Object.entries(values).filter(([key]) => !(key in earlier))),
    ...presets[String(choice)],
  };
}

interface InputProps {
  field: InputField;
  building?: Building;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Input(props: InputProps) {
  const { field, building, value, onChange } = props;
  const id = useId();
  const shared = { id, required: field.needed, "aria-describedby": field.description && `${id}-hint` };
  const hint = field.description && (
    <p id={`${id}-hint`} className="inputs-hint">
      {field.description}
    </p>
  );

  if (field.type === "boolean" && !field.nullable) {
    return (
      <div>
        <label className="tick">
          <input
            {...shared}
            required={false}
            type="checkbox"
            checked={!!value}
            onChange={({ target }) => onChange(target.checked)}
          />
          {field.title}
        </label>
        {hint}
      </div>
    );
  }

  const numeric = (field.type === "number" || field.type === "integer") && !field.enum;
  const options = optionsOf(field, building?.plan);
  const many = field.type === "array";
  const parse = (text: string) =>
    field.type === "string" || !text ? text || undefined : (JSON.parse(text) as unknown);
  return (
    <div className="field" data-narrow={numeric}>
      <span>
        <label htmlFor={id}>{field.title}</label> {field.needed && <span className="note">required</span>}
      </span>
      {numeric ? (
        <NumberInput {...props} shared={shared} />
      ) : options && many ? (
        <select
          {...shared}
          multiple
          value={(value as string[] | undefined) ?? []}
          onChange={({ target }) => onChange([...target.selectedOptions].map((option) => option.value))}
        >
          {options}
        </select>
      ) : options ? (
        <select {...shared} value={String(value ?? "")} onChange={({ target }) => onChange(parse(target.value))}>
          {field.default == null && <option value="">{field.needed ? "Choose…" : "Not set"}</option>}
          {options}
        </select>
      ) : (
        <input
          {...shared}
          maxLength={field.maxLength}
          placeholder={many ? "Separated by commas" : undefined}
          defaultValue={[value ?? []].flat().join(", ")}
          onChange={({ target }) => onChange(many ? listIn(target.value) : target.value.trim() || undefined)}
        />
      )}
      {hint}
    </div>
  );
}

export const listIn = (text: string) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

function optionsOf(field: InputField, plan?: Plan): ReactNode {
  const option = (value: string | number, label: string) => (
    <option key={value} value={value}>
      {label}
    </option>
  );
  const choices = field.enum ?? field.items?.enum;
  if (choices) return choices.map((choice) => choice !== null && option(choice, choiceLabel(choice)));
  if (field.type === "boolean") return [option("true", "Yes"), option("false", "No")];
  if (!plan || !/(room|door)s?$/.test(field.name) || !["string", "array"].includes(field.type ?? "")) return undefined;
  const parts = /rooms?$/.test(field.name)
    ? plan.rooms.map((room) => ({ ...room, label: roomLabel(room) }))
    : plan.doors.map((door) => ({ ...door, label: gapLabel(plan, door) }));
  return drawnStoreys(plan).map((storey) => (
    <optgroup key={storey.id} label={storey.name}>
      {parts.filter(({ storey_id }) => storey_id === storey.id).map(({ id, label }) => option(id, label))}
    </optgroup>
  ));
}

function NumberInput({ field, building, value, onChange, shared }: InputProps & { shared: object }) {
  const isLength = field.unit === "m";
  const small = (field.maximum ?? Infinity) <= SMALL_M;
  const inFeet = unitsOf(building?.country).long.name === "ft";
  const [unit, setUnit] = useState<LengthUnit>(inFeet ? (small ? "in" : "ft") : small ? "cm" : "m");
  const factor = isLength ? LENGTHS_M[unit] : 1;
  const shown = (amount: unknown) => (typeof amount === "number" ? String(Number((amount / factor).toFixed(2))) : "");
  const [typed, setTyped] = useState<{ text: string; amount?: number }>();
  const text = typed && typed.amount === value ? typed.text : shown(value);

  function pass(text: string, by: number) {
    const amount = text ? Number((Number(text) * by).toFixed(4)) : undefined;
    setTyped({ text, amount });
    onChange(amount);
  }

  return (
    <div className="inputs-number">
      <input
        {...shared}
        type="number"
        step={field.type === "integer" ? 1 : "any"}
        min={shown(field.minimum ?? field.exclusiveMinimum)}
        max={shown(field.maximum ?? field.exclusiveMaximum)}
        placeholder={shown(field.default)}
        value={text}
        onChange={({ target }) => pass(target.value, factor)}
      />
      {isLength ? (
        <select
          aria-label={`Unit of ${field.title.toLowerCase()}`}
          value={unit}
          onChange={({ target }) => {
            setUnit(target.value as LengthUnit);
            pass(text, LENGTHS_M[target.value as LengthUnit]);
          }}
        >
          {Object.keys(LENGTHS_M).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      ) : (
        field.unit && <span className="note">{unitLabel(field)}</span>
      )}
    </div>
  );
}
