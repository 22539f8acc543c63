// The frame's page. It holds no key and uses no cookie, so whoever frames it gains nothing by that.
import "../styles/tokens.css";
import "../styles/base.css";
import "@/ui";
import "./embed.css";

import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import { lazy, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";

import { api, ApiError, body, queries } from "@/api/client";
import { Failure, Loading } from "@/ui";

import { Desk } from "./Desk";
import { askHost, connect } from "./host";
import type { Setup } from "./protocol";
import { WORDS } from "./words";

const Intake = lazy(() => import("./Intake"));

function Embed({ chat, language, kept }: Setup) {
  const words = WORDS[language];
  const me = useQuery({ queryKey: ["me"], queryFn: () => body(api.GET("/api/me")), staleTime: Infinity });
  const loading = <Loading label={words.loading} />;
  if (me.error) {
    const isUnreachable = me.error instanceof ApiError && me.error.status === 0;
    return (
      <div className="embed-refusal stack">
        <Failure error={words.unavailable} onRetry={me.refetch} retryLabel={words.retry} />
        {!isUnreachable && (
          <p className="note" lang="en">
            {me.error.message}
          </p>
        )}
      </div>
    );
  }
  if (!me.data) return <div className="embed-refusal">{loading}</div>;
  if (chat === "desk") return <Desk words={words} kept={kept} />;
  return (
    <Suspense fallback={loading}>
      <Intake owner={me.data.key_id} kept={kept} />
    </Suspense>
  );
}

async function start(): Promise<void> {
  await connect();
  const setup = await askHost("setup");
  const root = document.documentElement;
  root.lang = setup.chat === "desk" ? setup.language : "en";
  root.dataset.theme = setup.theme ?? "light";
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) void askHost("close");
  });
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <QueryClientProvider client={queries}>
        <Embed {...setup} />
      </QueryClientProvider>
    </StrictMode>,
  );
}

void start();
