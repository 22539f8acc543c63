import { useParams } from "wouter";

/** A parameter of the page's path. The router decodes all but the characters that have a meaning in an address. */
export function useParameter(name: string): string {
  return (useParams()[name] ?? "").replace(/%(2[346BCF]|3[ABDF]|40)/gi, (code) => decodeURIComponent(code));
}
