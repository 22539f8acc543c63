// All that runs in the agency's own page: a button, and a frame that is not loaded until it is needed.
import { recall, remember } from "@/lib/storage";

import styles from "./loader.css?inline";
import type { Answer, Host, Kept, Language, News } from "./protocol";

const WORDS = {
  en: { desk: "Ask our AI assistant", intake: "List a property", close: "Close the chat", unread: "New reply" },
  de: { desk: "KI-Assistent fragen", intake: "Objekt erfassen", close: "Chat schließen", unread: "Neue Antwort" },
};
const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
const PHONE = "(max-width: 520px), (max-height: 480px)";

const script = document.currentScript as HTMLScriptElement;
const options = script.dataset;
const frameAddress = new URL("embed.html#/intake", script.src);
const chat = options.passUrl ? "intake" : "desk";
const tag = options.lang || document.documentElement.lang || navigator.language;
const language: Language = tag.toLowerCase().startsWith("de") ? "de" : "en";
const words = WORDS[language];
// A staff reply may come days later. A broker's chat must not outlast their visit.
const area = chat === "desk" ? "localStorage" : "sessionStorage";
const name = `${chat}.${options.key?.slice(-8) ?? "portal"}`;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
) {
  const made = document.createElement(tag);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  made.append(...children);
  return made;
}

const label = options.label || words[chat];
const badge = element("span", { class: "badge", hidden: "" }, words.unread);
const launcher = element("button", { class: "launcher", "aria-haspopup": "dialog", lang: language }, label, badge);
const closer = element("button", { class: "closer", "aria-label": words.close }, "×");
const frame = element("iframe", { title: label, allow: chat === "intake" ? "microphone; clipboard-write" : "" });
const head = element("div", { class: "head" }, element("span", {}, label), closer);
const panel = element("dialog", { class: chat, "aria-label": label, lang: language }, head, frame);

function kept(): Kept | null {
  const stored = recall<Kept & { at: number }>(area, name);
  return stored && Date.now() - stored.at < KEPT_FOR_MS ? stored : null;
}

function load(): void {
  frame.src ||= frameAddress.href;
}

function tell(news: News): void {
  launcher.hidden = news === "opened";
  remember("sessionStorage", `${name}.open`, news === "opened");
  if (!hasSpoken) return;
  frame.contentWindow?.postMessage(news, frameAddress.origin);
}

function open(): void {
  load();
  // On a phone it covers the page, which must then be out of a keyboard's and a screen reader's reach.
  if (matchMedia(PHONE).matches) panel.showModal();
  else panel.show();
  frame.focus();
  tell("opened");
}

function close(): void {
  panel.close();
  tell("closed");
  launcher.focus();
}

let hasSpoken = false;
let pass = { token: "", renewAt: 0 };

async function currentPass(address: string): Promise<string> {
  if (Date.now() >= pass.renewAt) {
    const response = await fetch(address, { cache: "no-store" });
    const given = response.ok ? await response.json().catch(() => null) : null;
    if (!given?.token) throw new Error("Sign in to the portal again to use this chat.");
    // Renewed at half its life, so that a slow upload does not outlast it.
    pass = { token: given.token, renewAt: Date.now() + (given.expires_in * 1000) / 2 };
  }
  return pass.token;
}

/** `/flats/{id}` finds the id in this page's address. */
function listingInAddress(pattern: string): string | undefined {
  const literal = pattern.split("{id}").map((part) => part.replace(/[^\w/]/g, "\\$&"));
  const found = (location.pathname + location.search).match(literal.join("([^/?&]+)"))?.[1];
  return found && decodeURIComponent(found);
}

const host: Host = {
  greet() {
    tell(panel.open ? "opened" : "closed");
    // The focus that the empty frame was given does not pass to the page that then loads in it.
    if ((frame.getRootNode() as ShadowRoot).activeElement === frame) frame.contentWindow?.focus();
  },
  setup: () => ({ chat, language, theme: options.theme, kept: kept() }),
  credential: async () => (options.passUrl ? currentPass(options.passUrl) : (options.key ?? "")),
  listing: () =>
    options.listing ||
    document.querySelector<HTMLMetaElement>('meta[name="mansard-listing"]')?.content ||
    (options.listingPath && listingInAddress(options.listingPath)),
  keep: (value) => remember(area, name, value && { ...value, at: Date.now() }),
  unread: (count) => void (badge.hidden = count === 0),
  close,
};

async function answer({ source, origin, data, ports }: MessageEvent): Promise<void> {
  if (source !== frame.contentWindow || origin !== frameAddress.origin) return;
  hasSpoken = true;
  const reply = (answer: Answer) => ports[0]?.postMessage(answer);
  try {
    reply({ value: await host[data.request as keyof Host](data.argument as never) });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
}

function start(): void {
  if (document.querySelector(`mansard-${chat}`)) return;
  const holder = document.createElement(`mansard-${chat}`);
  const shadow = holder.attachShadow({ mode: "open" });
  // A constructed sheet needs no 'unsafe-inline' in the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(launcher, panel);
  document.body.append(holder);

  addEventListener("message", answer);
  launcher.addEventListener("click", open);
  closer.addEventListener("click", close);
  panel.addEventListener("cancel", close);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  // It stays open from page to page, without taking the focus. On a phone it would hide the new page.
  panel.open = launcher.hidden = !!recall("sessionStorage", `${name}.open`) && !matchMedia(PHONE).matches;
  if (panel.open || kept()?.waiting) load();
}

if (document.body) start();
else addEventListener("DOMContentLoaded", start);
