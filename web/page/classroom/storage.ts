// What this browser keeps. Each thing has a key of its own, so two tabs do not overwrite each other's work.
import { fromBase64Url, toBase64Url } from "../links.ts";

const prefix = "smo-playground.";
/** What the browser refused to store. It lasts as long as the page. */
const unsaved = new Map<string, string>();

export const isLosingWork = (): boolean => unsaved.size > 0;

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: string): void {
  try {
    localStorage.setItem(prefix + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const recallBytes = (key: string): Uint8Array => fromBase64Url(recall(key) ?? "");
export const keepBytes = (key: string, bytes: Uint8Array): void => keep(key, toBase64Url(bytes));

export const recallLines = (key: string): string[] => recall(key)?.split("\n").filter(Boolean) ?? [];
export const keepLines = (key: string, lines: string[]): void => keep(key, lines.join("\n"));
