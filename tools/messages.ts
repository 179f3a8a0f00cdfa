import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** A language's files in web/messages, as one table. */
export function messageTable(language: string): Record<string, string> {
  const folder = `web/messages/${language}`;
  return Object.assign({}, ...readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"))));
}

/** The languages besides English, which is inside the page. */
export const translations = (): string[] => readdirSync("web/messages").filter((language) => language !== "en");

export function writeTranslations(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const language of translations())
    writeFileSync(`${folder}/${language}.json`, JSON.stringify(messageTable(language)));
}
