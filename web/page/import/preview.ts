// The dialog that shows what was understood of a file, before it enters the scene.
import type { Choice, OpenOptions, Preview, ReadError, Summary } from "../../library/file-types.ts";
import { openDialog } from "../dialog.ts";
import { element } from "../dom.ts";
import type { GivenFile } from "../drops.ts";
import type { Page } from "../page.ts";
import { columnTable } from "./columns.ts";
import { formatMenus } from "./format.ts";
import { menu } from "./menu.ts";
import { type Role, startReading, trainingPattern } from "./reading.ts";

function summaryText({ tr }: Page, { classCounts, pattern, rowsLeftOut }: Summary): string {
  const rows = classCounts.reduce((sum, count) => sum + count, 0);
  const classes = pattern.classes.map((name, k) => tr("import.class_count", name, classCounts[k] ?? 0)).join(", ");
  return tr(
    "import.summary",
    rows,
    rowsLeftOut,
    pattern.features.length,
    classes,
    pattern.columns[pattern.label] ?? "",
  );
}

/** Resolves when it closes: to true if the file was used. */
export function previewFiles(page: Page, files: GivenFile[], firstRole: Role, ofTwo = false): Promise<boolean> {
  const { tr } = page;
  const reading = startReading(page);
  const options: OpenOptions = {};
  let role = firstRole;
  let choice: Choice = {};
  let opening: Promise<Preview>;
  let latest = 0;

  const status = element("p", { id: "import.status", role: "status" });
  const table = element("div");
  const notes = element("ul", { id: "import.notes" });
  const use = element("button", { type: "button", id: "import.use", className: "primary" }, tr("import.use"));
  const matchCase = element("input", { type: "checkbox", id: "import.match_case", onchange: () => refresh() });
  const format = formatMenus(page, options, reopen, element("label", {}, matchCase, tr("import.match_case")));
  const roles = (["training", "test"] as const).map((name): [Role, string] => [name, tr(`import.role.${name}`)]);
  const roleMenu = menu("import.role", roles, role, (picked) => {
    role = picked;
    refresh();
  });
  const roleField = element("label", {}, tr("import.role"), roleMenu);

  function say(words: string, failed = false): void {
    status.textContent = words;
    status.classList.toggle("failed", failed);
  }

  function showTable(preview: Preview | undefined, summary: Summary | undefined): void {
    const focused = table.contains(document.activeElement) ? document.activeElement?.id : undefined;
    const scrolled = table.firstElementChild?.scrollLeft;
    const change = (next: Choice): void => {
      choice = next;
      refresh();
    };
    const fixed = role === "test" && trainingPattern(page);
    table.replaceChildren(
      ...(preview ? columnTable(page, preview, summary?.pattern, choice, fixed ? undefined : change) : []),
    );
    table.firstElementChild?.scrollTo({ left: scrolled });
    if (focused) document.getElementById(focused)?.focus();
  }

  async function refresh(): Promise<void> {
    const turn = ++latest;
    use.disabled = true;
    say(tr("import.reading"));
    let preview: Preview | undefined;
    let summary: Summary | undefined;
    let failure: Partial<ReadError> | undefined;
    try {
      preview = await opening;
      if (turn === latest) summary = await reading.choose(role, { ...choice, matchCase: matchCase.checked });
    } catch (error) {
      failure = error as ReadError;
    }
    if (turn !== latest) return;
    // Bitmaps have no columns to choose, so they wait here only if there is something to say of them.
    const bitmaps = preview?.format === "bitmaps";
    if (bitmaps && summary?.notes.length === 0) return accept();
    format.node.hidden = roleField.hidden = bitmaps;
    showTable(bitmaps ? undefined : preview, summary);
    const remarks = summary?.notes.map(({ key, values }) => tr(key, ...values)) ?? [];
    if (summary?.differInScale && role === "training") remarks.push(tr("import.standardising"));
    notes.replaceChildren(...remarks.map((words) => element("li", {}, words)));
    say(summary ? summaryText(page, summary) : (failure?.message ?? ""), !summary);
    use.disabled = !summary;
    if (summary && turn === 1) use.focus();
    format.offerRemedy(failure?.reason?.key);
  }

  function accept(): void {
    use.disabled = true;
    reading.use(role).then(
      () => dialog.close("used"),
      (error: Error) => say(error.message, true),
    );
  }

  function reopen(): void {
    choice = {};
    opening = reading.open(files, options);
    refresh();
  }

  const name = files.length === 1 ? (files[0]?.name ?? "") : tr("import.files", files.length);
  const foot = element("div", { className: "import-foot" }, roleField, use);
  const title = element("h3", {}, ofTwo ? tr(`import.of_two.${firstRole}`, name) : name);
  const dialog = openDialog(page, "import.preview", title, status, table, notes, format.node, foot);
  dialog.classList.add("import");
  use.onclick = accept;
  reopen();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      ++latest;
      reading.close();
      resolve(dialog.returnValue === "used");
    }),
  );
}
