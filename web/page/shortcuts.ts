import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import type { Page } from "./page.ts";

/** For each part of the page, its keys and the message that says what they do. */
const sheet: Record<string, [keys: string[], action: string][]> = {
  "keys.anywhere": [
    [["Tab", "Shift+Tab"], "keys.tab"],
    [["Ctrl+Z", "⌘Z"], "bar.undo"],
    [["Ctrl+Y", "⇧⌘Z"], "bar.redo"],
    [["Esc"], "keys.escape"],
  ],
  "keys.plot": [
    [["←", "↑", "↓", "→"], "keys.move"],
    [["Enter"], "keys.add"],
    [["N", "P"], "keys.select"],
    [["R"], "keys.relabel"],
    [["Delete"], "keys.erase"],
    [["C"], "keys.brush"],
    [["+", "−"], "keys.zoom"],
    [["F"], "keys.fit"],
  ],
  "keys.step": [
    [["←", "↑", "↓", "→"], "keys.handle"],
    [["N", "P", "Enter"], "keys.pick"],
  ],
  "keys.pad": [
    [["←", "↑", "↓", "→"], "keys.pen_move"],
    [["Space"], "keys.pen"],
    [["Delete"], "keys.pad_clear"],
  ],
  "keys.panels": [
    [["←", "→"], "keys.slide"],
    [["↑", "↓"], "keys.line"],
    [["PgUp", "PgDn", "Home", "End"], "keys.scroll"],
  ],
};

export function openShortcuts(page: Page): void {
  const sections = Object.entries(sheet).flatMap(([title, rows]) => [
    element("h3", {}, page.tr(title)),
    element(
      "dl",
      { className: "shortcuts" },
      ...rows.flatMap(([keys, action]) => [
        element("dt", {}, ...keys.map((key) => element("kbd", {}, key))),
        element("dd", {}, page.tr(action)),
      ]),
    ),
  ]);
  openDialog(page, "keys.title", ...sections);
}

export function listenForShortcuts({ engine, wake }: Page): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const typing = (event.target as Element).matches("input[type=text], textarea, dialog *");
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    engine.command("history", key === "y" || event.shiftKey ? "redo" : "undo");
    wake();
  });
}
