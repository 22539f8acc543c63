/** A check's JSON Schema, read as the fields of a form. */

import { formatNumber, humanize } from "@/lib/format";
import { gapLabel, roomLabel, unitsOf, type Building } from "@/plan";

export type Inputs = Record<string, unknown>;

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number | null)[];
  presets?: Record<string, Inputs | undefined>;
  items?: Schema;
  unit?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  maxLength?: number;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface InputField extends Schema {
  name: string;
  title: string;
  needed: boolean;
  /** A yes or no that may also be left open. */
  nullable: boolean;
}

export function fieldsOf({ properties = {}, required = [], $defs = {} }: Schema): InputField[] {
  const resolve = (schema: Schema): Schema => {
    const inner = schema.anyOf?.find(({ type }) => type !== "null") ?? $defs[schema.$ref?.split("/").at(-1) ?? ""];
    return { ...(inner && resolve(inner)), ...schema, ...(schema.items && { items: resolve(schema.items) }) };
  };
  return Object.entries(properties).map(([name, schema]) => ({
    ...resolve(schema),
    name,
    title: schema.title ?? humanize(name),
    needed: required.includes(name),
    nullable: !!schema.anyOf?.some(({ type }) => type === "null"),
  }));
}

// Names that capitals at the start would not mend.
const CHOICES: Record<string, string> = {
  ada: "ADA",
  din_18040_2: "DIN 18040-2",
  din_18040_2_r: "DIN 18040-2 R",
  part_m: "Part M",
  woflv: "WoFlV",
  ansi_z765: "ANSI Z765",
  ibc: "IBC",
  irc: "IRC",
  mbo: "MBO",
};

export const choiceLabel = (choice: string | number) => CHOICES[choice] ?? humanize(String(choice));

/** The inputs that a result was run with, by their titles, as a person reads them. */
export function describeInputs(fields: InputField[], inputs: Inputs, building?: Building | null): [string, string][] {
  const show = (field: InputField, value: unknown): string => {
    if (Array.isArray(value)) return value.map((item) => show({ ...field, ...field.items }, item)).join(", ");
    if (typeof value === "boolean") return value ? "Yes" : "No";
    if (typeof value === "number")
      return field.unit === "m"
        ? unitsOf(building?.country).length(value)
        : `${formatNumber(value, 3)} ${unitLabel(field)}`.trim();
    const room = building?.plan.rooms.find(({ id }) => id === value);
    const door = building?.plan.doors.find(({ id }) => id === value);
    if (field.enum) return choiceLabel(String(value));
    return room ? roomLabel(room) : building && door ? gapLabel(building.plan, door) : String(value);
  };
  return fields
    .map((field): [string, string] => [field.title, inputs[field.name] == null ? "" : show(field, inputs[field.name])])
    .filter(([, shown]) => shown);
}

export const unitLabel = ({ unit = "" }: InputField) => (unit === "m2" ? "m²" : unit);
