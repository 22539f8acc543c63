/** The tracing in progress, with its history. It survives a reload of the tab. */

import { api, body, fileBody, type Schemas } from "@/api/client";
import { useStore } from "@/lib/store";
import { personalStore } from "@/shell/session";

import { nextId, type Sheet, type Trace } from "./trace";

export type Picture = Schemas["PictureToTrace"] & { fileName: string };

interface Work {
  trace: Trace;
  sheetId: number;
  past: Trace[];
  future: Trace[];
  /** Changes in a row under one name, such as the letters of a word, are undone together. */
  run?: string;
}

const UNDO_STEPS = 60;
const SMALL_ENOUGH = 500_000;
const FIRST: Sheet = { id: 1, name: "Ground floor", offset: [0, 0], parts: [] };
const BLANK: Work = { trace: [FIRST], sheetId: FIRST.id, past: [], future: [] };

const work = personalStore<Work>("tracing", BLANK);
// Apart from the tracing, so that pictures too large for the browser's storage cannot take it with them.
const pictures = personalStore<Record<string, Picture>>("tracing-pictures", {});
/** For turning the pages of a PDF, until a reload. */
export const openedFiles = new Map<string, File>();

const sheetIn = ({ trace, sheetId }: Work) => trace.find(({ id }) => id === sheetId) ?? trace[0] ?? FIRST;

export function useWork() {
  const current = useStore(work);
  const sheet = sheetIn(current);
  const picture: Picture | undefined = useStore(pictures)[sheet.picture ?? ""];
  return { trace: current.trace, sheet, picture, canUndo: !!current.past.length, canRedo: !!current.future.length };
}

function commit(trace: Trace, run?: string): void {
  work.set((old) => {
    const past = run && run === old.run ? old.past : [...old.past, old.trace].slice(-UNDO_STEPS);
    return { ...old, trace, past, future: [], run };
  });
}

export function change(sheet: Sheet, run?: string): void {
  commit(
    work.get().trace.map((old) => (old.id === sheet.id ? sheet : old)),
    run,
  );
}

export function undo(): void {
  const { trace, past, future } = work.get();
  const earlier = past.at(-1);
  if (earlier) travel(earlier, past.slice(0, -1), [trace, ...future]);
}

export function redo(): void {
  const { trace, past, future } = work.get();
  if (future[0]) travel(future[0], [...past, trace], future.slice(1));
}

/** Turns to the storey that changes, so that nothing is undone out of sight. */
function travel(trace: Trace, past: Trace[], future: Trace[]): void {
  work.set((old) => {
    const before = old.trace.map((sheet) => JSON.stringify(sheet));
    const changed = trace.find((sheet) => !before.includes(JSON.stringify(sheet)));
    return { trace, past, future, sheetId: changed?.id ?? old.sheetId };
  });
}

export const showSheet = (sheetId: number) => work.set((old) => ({ ...old, sheetId }));

/** It begins with its neighbour's picture and scale, since one page often shows every storey. */
export function addSheet(where: "above" | "below"): void {
  const { trace } = work.get();
  const { picture, known, offset } = trace.at(where === "above" ? -1 : 0) ?? FIRST;
  const belowGround = where === "below";
  const count = trace.filter((sheet) => !!sheet.belowGround === belowGround).length;
  const name = belowGround ? `Basement${count ? ` ${count + 1}` : ""}` : `Floor ${count}`;
  const sheet = { id: nextId(trace), name, belowGround, picture, known, offset, parts: [] };
  commit(belowGround ? [sheet, ...trace] : [...trace, sheet]);
  showSheet(sheet.id);
}

export function removeSheet({ id }: Sheet): void {
  commit(work.get().trace.filter((sheet) => sheet.id !== id));
}

export function startOver(): void {
  work.set(() => BLANK);
  pictures.set(() => ({}));
  openedFiles.clear();
}

/** Puts a picture under a storey. Another picture has another scale, which is asked for again. */
export async function openPicture({ sheetId, file, page }: { sheetId: number; file: File; page: number }) {
  const opened = await body(api.POST("/api/plan-pictures", fileBody(file, { page })));
  const key = `${file.name}:${file.size}:${page}`;
  openedFiles.set(file.name, file);
  const picture = { ...opened, data_url: await compressed(opened.data_url), fileName: file.name };
  pictures.set((old) => ({ ...inUse(old), [key]: picture }));
  const sheet = work.get().trace.find(({ id }) => id === sheetId);
  if (sheet && sheet.picture !== key) change({ ...sheet, picture: key, known: undefined });
}

/** A tab may keep about 5 MB. Pages that were only leafed through are let go, and the rest made small. */
function inUse(all: Record<string, Picture>): Record<string, Picture> {
  const { trace, past, future } = work.get();
  const used = [...trace, ...[...past, ...future].flat().filter(({ known }) => known)].map(({ picture }) => picture);
  return Object.fromEntries(Object.entries(all).filter(([key]) => used.includes(key)));
}

async function compressed(address: string): Promise<string> {
  if (address.length < SMALL_ENOUGH) return address;
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const forms = [address, canvas.toDataURL("image/webp", 0.7), canvas.toDataURL("image/jpeg", 0.6)];
  return forms.reduce((shortest, form) => (form.length < shortest.length ? form : shortest));
}
