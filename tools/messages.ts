import { readdirSync, readFileSync } from "node:fs";

/** A language's files in web/messages, as one table. */
export function messageTable(language: string): Record<string, string> {
  const folder = `web/messages/${language}`;
  return Object.assign({}, ...readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"))));
}
