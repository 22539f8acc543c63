import { EventSourceParserStream } from "eventsource-parser/stream";

import { api, ApiError } from "./client";
import { doubt } from "./resending";

/** One of a stream's events, given a map from each event's name to its data. */
export type StreamEvent<Events> = {
  [Kind in keyof Events]: { kind: Kind; data: Events[Kind]; id?: string };
}[keyof Events];

/** The server-sent events of a call made with `parseAs: "stream"`. */
export async function* readEvents<Events>(response: Response): AsyncGenerator<StreamEvent<Events>> {
  if (!response.body) return;
  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const { event, data, id } = next.value;
    yield { kind: event, data: JSON.parse(data), id } as StreamEvent<Events>;
  }
}

/** No answer at all, or that of a server or proxy during a restart. */
export const PASSING = [0, 502, 503, 504];
const RESUMES = 3;

/** A turn's events up to `last`. If the connection drops, the turn runs on and is picked up where it broke off. */
export async function* followTurn<Events>(
  first: Response,
  last: (keyof Events)[],
): AsyncGenerator<StreamEvent<Events>> {
  const turn_id = first.headers.get("X-Turn-Id") ?? "";
  let seen = 0;
  for (let attempt = 0; attempt <= RESUMES; attempt++) {
    try {
      const response = attempt === 0 ? first : await resume(turn_id, seen, attempt);
      for await (const event of readEvents<Events>(response)) {
        seen++;
        if (event.kind === "error") doubt(first);
        yield event;
        if (last.includes(event.kind)) return;
      }
    } catch (error) {
      if (error instanceof ApiError && !PASSING.includes(error.status)) throw error;
    }
  }
  doubt(first);
  throw new ApiError("The connection was lost before the reply came.", 0);
}

async function resume(turn_id: string, seen: number, attempt: number): Promise<Response> {
  await new Promise((resolve) => setTimeout(resolve, attempt * 1000));
  const params = { path: { turn_id }, header: { "last-event-id": seen } };
  return (await api.GET("/api/turns/{turn_id}/events", { params, parseAs: "stream" })).response;
}
