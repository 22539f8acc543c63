/** What the frame may ask of the page around it. The page answers each on the port that came with the request. */
export interface Host {
  /** Answered with `News`. */
  greet(): void;
  setup(): Setup;
  /** The visitor key, or a pass that is still good. */
  credential(): Promise<string>;
  listing(): string | undefined;
  /** The page keeps it, since a browser may deny a third party's frame any storage. */
  keep(kept: Kept | null): void;
  unread(count: number): void;
  close(): void;
}

export interface Setup {
  chat: "desk" | "intake";
  language: Language;
  theme?: string;
  kept: Kept | null;
}

export interface Kept {
  /** The desk's conversation, or the intake page's path. */
  place: string;
  owner?: string;
  /** A colleague has a ticket, so a reply may come. */
  waiting?: boolean;
  repliesSeen?: number;
}

export type Language = "en" | "de";
export type Answer = { value: unknown } | { error: string };
/** What the page tells the frame unasked. */
export type News = "opened" | "closed";
