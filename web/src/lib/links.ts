/** The address, if it is one that may become a link. */
export function webAddress(text: string | null | undefined): URL | undefined {
  if (!text || !/^https?:\/\//i.test(text)) return undefined;
  try {
    const address = new URL(text);
    // An uploaded page has such an address, which leads nowhere.
    return address.hostname.endsWith(".invalid") ? undefined : address;
  } catch {
    return undefined;
  }
}

/** An address without its scheme, for reading. */
export function shortAddress(text: string): string {
  return text.replace(/^[a-z]+:\/\/(www\.)?/i, "").replace(/\/$/, "");
}
