import type { Schemas } from "@/api/client";

export type Building = Schemas["Building"];
export type Plan = Building["plan"];
export type Storey = Plan["storeys"][number];
export type Room = Plan["rooms"][number];
export type RoomKind = Room["kind"];
export type Outline = Room["outlines"][number];
export type Gap = Plan["passages"][number];
export type Door = Plan["doors"][number];
export type Window = Plan["windows"][number];
export type Stair = Plan["stairs"][number];
export type Ramp = Plan["ramps"][number];

export type CheckResult = Schemas["CheckResult"];
export type Verdict = CheckResult["verdict"];
export type Finding = CheckResult["findings"][number];
export type Shape = CheckResult["shapes"][number];
export type Frame = CheckResult["timeline"][number];
export type RoomState = Frame["rooms"][string];
