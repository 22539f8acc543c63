import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";

import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

export class ApiError extends Error {
  /** The status is 0 when no answer came. */
  constructor(
    message: string,
    readonly status: number,
    /** Seconds until a rate limit lifts. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** Fires `expired` when the server no longer accepts the key in the cookie, and `left` on signing out. */
export const credentials = new EventTarget();

/** Typed calls. Each throws an `ApiError` unless the answer is a success. */
export const api = createClient<paths>({ baseUrl: new URL(".", location.href).href });

api.use({
  async onResponse({ request, response }) {
    if (response.ok) return;
    if (response.status === 401 && !request.headers.has("X-API-Key")) credentials.dispatchEvent(new Event("expired"));
    throw new ApiError(
      await describe(response),
      response.status,
      Number(response.headers.get("Retry-After")) || undefined,
    );
  },
  onError({ request }) {
    if (!request.signal.aborted) return new ApiError("The server cannot be reached. Check your connection.", 0);
  },
});

/** The body of a call: `await body(api.GET("/api/me"))`. */
export async function body<T>(call: Promise<{ data?: T }>): Promise<T> {
  return (await call).data as T;
}

/** The options that send one file as a form, with further fields. Empty ones are left out. */
export function fileBody<Fields extends object>(file: File, fields = {} as Fields) {
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, String(value));
  return { body: { file: file.name, ...fields }, bodySerializer: () => form };
}

/** A `fetch` that tells what share of a form has been sent, which the browser's own cannot. */
export function reporting(form: FormData, onProgress: (share: number) => void) {
  return ({ method, url, signal }: Request) =>
    new Promise<Response>((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open(method, url);
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
      request.onerror = request.onabort = () => reject(new Error("The upload broke off."));
      signal.addEventListener("abort", () => request.abort());
      request.send(form);
    });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "Something went wrong.";
}

export const queries = new QueryClient({
  // The server is often on this machine, so being offline is no reason to hold a call back.
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

async function describe(response: Response): Promise<string> {
  const answer = (await response.json().catch(() => null)) as { detail?: string | { msg: string }[] } | null;
  if (Array.isArray(answer?.detail)) return answer.detail.map((problem) => problem.msg).join("; ");
  return answer?.detail ?? `The server answered with status ${response.status}.`;
}
