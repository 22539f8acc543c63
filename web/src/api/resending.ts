/** Writes that a person should not have to repeat, and that must not count twice when they do. */

const WAITS_S = [0.5, 1, 2, 4];
// A longer wait, as for a rate limit or a full server, is shown to the person.
const LONGEST_WAIT_S = 2;
const KEY_BYTES = 16;
// A proxy's answers while the server restarts.
const NO_ANSWER = [502, 503, 504];

interface Write {
  content: string;
  key: string;
}

// The last write whose outcome nobody knows. Sent again by hand, it goes under the same key.
let inDoubt: Write | undefined;
const writes = new WeakMap<Response, Write>();

/** Unlike `randomUUID`, it also works on a page that is served over plain HTTP. */
export function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A `fetch` that sends an `Idempotency-Key`, and sends again while the server is briefly away. */
export async function resending(request: Request): Promise<Response> {
  const content = `${request.url} ${await request.clone().text()}`;
  const write = inDoubt?.content === content ? inDoubt : { content, key: randomHex() };
  request.headers.set("Idempotency-Key", write.key);
  inDoubt = write;
  for (let failures = 0; ; failures++) {
    const pause = WAITS_S[failures];
    const response = await fetch(request.clone()).catch((error: unknown) => {
      if (pause === undefined || request.signal.aborted) throw error;
    });
    const asked = Number(response?.headers.get("Retry-After"));
    if (response && !asked && !NO_ANSWER.includes(response.status)) {
      if (inDoubt === write) inDoubt = undefined;
      writes.set(response, write);
      return response;
    }
    if (response && (pause === undefined || asked > LONGEST_WAIT_S || isOurRefusal(response))) return response;
    await new Promise((resolve) => setTimeout(resolve, (asked || (pause ?? 0)) * 1000));
  }
}

/** For a stream that began well and broke off. */
export function doubt(response: Response): void {
  inDoubt = writes.get(response) ?? inDoubt;
}

/** Mansard answers in JSON, and names a time whenever waiting can help. */
function isOurRefusal({ headers }: Response): boolean {
  return !headers.has("Retry-After") && headers.get("Content-Type") === "application/json";
}
