// The first rows of a file, under a menu for each column that says what it is for.
import type { Choice, Pattern, Preview } from "../../library/file-types.ts";
import { element } from "../dom.ts";
import type { Page } from "../page.ts";
import { type Entry, menu } from "./menu.ts";

type Use = "feature" | "label" | "unused";

/** Of a wider file, the first columns are shown, with the label and the last. */
const mostColumns = 60;
const mostRows = 6;

/** `pattern` is missing while no choice works. Without `change`, the columns cannot be chosen. */
export function columnTable(
  { tr }: Page,
  { columns, firstRows }: Preview,
  pattern: Pattern | undefined,
  choice: Choice,
  change?: (choice: Choice) => void,
): HTMLElement[] {
  const places = [...columns.keys()];
  const label = pattern?.label ?? choice.label;
  const numeric = places.filter((k) => columns[k]?.kind === "number" && k !== label);
  const features = new Set(pattern?.features ?? choice.features ?? numeric);
  const useOf = (k: number): Use => (k === label ? "label" : features.has(k) ? "feature" : "unused");
  const shown = places.filter((k) => k < mostColumns || k === label || k === columns.length - 1);

  function assign(column: number, use: Use): void {
    const wanted = places.filter((k) => (k === column ? use === "feature" : features.has(k)));
    // Until features have been picked by hand, a new label frees the old one to be a feature.
    if (use === "label") change?.({ ...choice, label: column, features: choice.features && wanted });
    else change?.({ ...choice, label, features: wanted });
  }

  function head(k: number): HTMLElement {
    const name = columns[k]?.name ?? "";
    if (!change) return element("th", { scope: "col" }, name);
    const uses: Use[] = k === label ? ["label"] : ["feature", "label", "unused"];
    const entries = uses.map((use): Entry<Use> => [use, tr(`import.use_as.${use}`)]);
    const select = menu(`import.column.${k}`, entries, useOf(k), (use) => assign(k, use));
    select.ariaLabel = tr("import.use_of", name);
    return element("th", { scope: "col", className: useOf(k) }, element("div", {}, name), select);
  }

  const row = (cells: string[]): HTMLElement =>
    element("tr", {}, ...shown.map((k) => element("td", { className: change ? useOf(k) : "" }, cells[k] || "–")));
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...shown.map(head))),
    element("tbody", {}, ...firstRows.slice(0, mostRows).map(row)),
  );
  const frame = element("div", { className: "import-table", tabIndex: 0, role: "group" }, table);
  frame.ariaLabel = tr("import.first_rows");
  const hidden = columns.length - shown.length;
  return hidden === 0 ? [frame] : [frame, element("p", { className: "import-note" }, tr("import.more", hidden))];
}
