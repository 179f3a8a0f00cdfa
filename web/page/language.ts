// English is inside the page. Another language's table is fetched, and laid over it.
import english from "#messages";
import { fetchText } from "./assets.ts";
import { keepOption, options } from "./options.ts";

export type Language = "en" | "zh-CN";
const storageKey = "smo-playground.language";

function remembered(): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

const asked = [options.language, remembered(), ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag ?? ""));
export const language: Language = /^zh/i.test(asked ?? "") ? "zh-CN" : "en";
export const otherLanguage: Language = language === "en" ? "zh-CN" : "en";

/** English until `loadLanguage` has finished. */
export const messages = { ...english };

export async function loadLanguage(): Promise<void> {
  if (language !== "en") Object.assign(messages, JSON.parse(await fetchText(`messages/${language}.json`)));
  document.documentElement.lang = language;
}

function remember(chosen: Language): boolean {
  try {
    localStorage.setItem(storageKey, chosen);
    return true;
  } catch {
    return false;
  }
}

/** The address holds the scene, so the reload keeps it. In a frame, or with storage denied, it holds the language too. */
export function switchLanguage(): void {
  keepOption("lang", !options.embedded && remember(otherLanguage) ? null : otherLanguage);
  location.reload();
}
