type Area = "localStorage" | "sessionStorage";

// Storage can be full or forbidden. The app then works on, and forgets on reload.

export function recall<T>(area: Area, name: string): T | undefined {
  try {
    return (JSON.parse(window[area].getItem(`mansard.${name}`) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: unknown): void {
  try {
    window[area].setItem(`mansard.${name}`, JSON.stringify(value));
  } catch {
    return;
  }
}
