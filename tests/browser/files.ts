// Gives files to the page as the desktop does.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const skipWithoutTextbook = { skip: !process.env.TEXTBOOK_DATA && "TEXTBOOK_DATA is not set" };
export const textbookFile = (name) => readFileSync(join(process.env.TEXTBOOK_DATA, name));

const folder = mkdtempSync(join(tmpdir(), "dropped-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Writes `{ name: contents }` to disk, and returns the paths. */
export function onDisk(files) {
  return Object.entries(files).map(([name, contents]) => {
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
  });
}

export async function dropPaths({ page }, files) {
  const input = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

export const drop = (user, files) => dropPaths(user, onDisk(files));
