import { api } from "@/api/client";
import { createStore } from "@/lib/store";

import type { Answer, Host, News } from "./protocol";

export function askHost<Request extends keyof Host>(
  request: Request,
  ...[argument]: Parameters<Host[Request]>
): Promise<Awaited<ReturnType<Host[Request]>>> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.value as never);
    };
    parent.postMessage({ request, argument }, hostOrigin, [port2]);
  });
}

export const isOpen = createStore(false);

let hostOrigin = "*";

/** Waits for the page's greeting. Its origin comes from the browser, so a page cannot pose as another. */
export async function connect(): Promise<void> {
  hostOrigin = await new Promise<string>((resolve) => {
    addEventListener("message", ({ source, origin, data }: MessageEvent<News>) => {
      if (source !== parent || (data !== "opened" && data !== "closed")) return;
      isOpen.set(() => data === "opened");
      resolve(origin);
    });
    void askHost("greet");
  });
  api.use({
    async onRequest({ request }) {
      request.headers.set("X-API-Key", await askHost("credential"));
      request.headers.set("X-Embedded-In", hostOrigin);
    },
  });
}
