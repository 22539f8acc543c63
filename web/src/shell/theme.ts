import { recall, remember } from "@/lib/storage";
import { createStore, useStore } from "@/lib/store";
import { useMedia } from "@/lib/useMedia";

type Theme = "light" | "dark";

// Until someone chooses, the system's setting holds.
const chosen = createStore(recall<Theme>("localStorage", "theme"));

export function applyTheme(): void {
  const theme = chosen.get();
  if (theme) document.documentElement.dataset.theme = theme;
}

export function chooseTheme(theme: Theme): void {
  chosen.set(() => theme);
  remember("localStorage", "theme", theme);
  applyTheme();
}

export function useTheme(): Theme {
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  return useStore(chosen) ?? system;
}
