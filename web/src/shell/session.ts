import { api, ApiError, body, credentials, messageOf, queries, type Schemas } from "@/api/client";
import { recall, remember } from "@/lib/storage";
import { createStore, useStore, type Store } from "@/lib/store";

export type Role = Schemas["Role"];
export type Caller = Schemas["Caller"];

type Session =
  | { state: "checking" }
  | { state: "signed-out"; problem?: string }
  | { state: "unreachable"; problem: string }
  | { state: "signed-in"; caller: Caller };

const ROLES: Role[] = ["visitor", "guest", "broker", "staff", "admin"];
const REFUSED = "That key was not accepted. Check it, or ask your administrator for a new one.";

const session = createStore<Session>({ state: "checking" });
const become = (next: Session) => session.set(() => next);

export const useSession = () => useStore(session);

export function useMay(): (role: Role) => boolean {
  const current = useSession();
  return (role) => current.state === "signed-in" && ROLES.indexOf(current.caller.role) >= ROLES.indexOf(role);
}

export function startSession(): void {
  credentials.addEventListener("expired", () => {
    if (session.get().state === "signed-in")
      become({ state: "signed-out", problem: "You were signed out. Sign in again." });
  });
  addEventListener("hashchange", followSignInLink);
  if (!followSignInLink()) void resumeSession();
}

export async function resumeSession(): Promise<void> {
  try {
    enter(await body(api.GET("/api/me")));
  } catch (error) {
    become(isRefusal(error) ? { state: "signed-out" } : { state: "unreachable", problem: messageOf(error) });
  }
}

export async function signIn(key: string): Promise<void> {
  // No key holds other characters, and a header cannot carry them.
  if (!/^[ -~]+$/.test(key)) return become({ state: "signed-out", problem: REFUSED });
  try {
    enter(await body(api.POST("/api/session", { headers: { "X-API-Key": key } })));
  } catch (error) {
    become({ state: "signed-out", problem: isRefusal(error) ? REFUSED : messageOf(error) });
  }
}

export async function signOut(): Promise<void> {
  await api.DELETE("/api/session");
  credentials.dispatchEvent(new Event("left"));
  become({ state: "signed-out" });
}

/** A store that survives a reload of this tab, and is emptied when its owner leaves. */
export function personalStore<T>(name: string, empty: T, revive: (stored: T) => T = (stored) => stored): Store<T> {
  const store = createStore(empty);
  let owner: string | undefined;
  store.subscribe(() => remember("sessionStorage", name, { owner, value: store.get() }));
  session.subscribe(() => {
    const current = session.get();
    if (current.state === "checking" || current.state === "unreachable") return;
    owner = current.state === "signed-in" ? current.caller.key_id : undefined;
    const stored = recall<{ owner?: string; value: T }>("sessionStorage", name);
    store.set(() => (owner && stored?.owner === owner ? revive(stored.value) : empty));
  });
  return store;
}

function enter(caller: Caller): void {
  queries.clear();
  become({ state: "signed-in", caller });
}

function followSignInLink(): boolean {
  if (!location.hash.startsWith("#key=")) return false;
  // A plus in a key is a plus, not a form's space.
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key") ?? "";
  history.replaceState(null, "", location.pathname + location.search);
  become({ state: "checking" });
  void signIn(key);
  return true;
}

function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}
