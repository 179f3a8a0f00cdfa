// The ways in for data: the picker, a drop, a paste and the built-in sets.
import { unwrap } from "../../library/engine.ts";
import { fetchAsset } from "../assets.ts";
import { openDialog } from "../dialog.ts";
import { element } from "../dom.ts";
import { filesOf, type GivenFile, isClaimed, pickFiles } from "../drops.ts";
import { addMinorAction } from "../header.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";
import type { FeaturePair } from "./engine.ts";
import { previewFiles } from "./preview.ts";
import { checkFileSize, type Role, startReading } from "./reading.ts";

/** The most values that a scene holds, at eight bytes each, with room for names. */
const sceneMegabytes = 210;

/** Each opens on the two features that show its classes best. */
const builtIn: Record<string, FeaturePair> = { iris: [2, 3], penguins: [0, 2] };

async function openSceneFile(page: Page, given: GivenFile): Promise<void> {
  try {
    checkFileSize(page, [given], sceneMegabytes);
    unwrap(page.engine.openBytes(new Uint8Array(await given.file.arrayBuffer()), false));
    page.wake();
  } catch (error) {
    notify(page.tr("import.scene_failed", given.name, (error as Error).message), true);
  }
}

/** Of two files, the training file first: it is named so, or has the shorter name, as with a1a and a1a.t. */
function trainingFirst(first: GivenFile, second: GivenFile): number {
  const rank = ({ name }: GivenFile): number => (/train/i.test(name) ? 0 : name.length);
  return rank(first) - rank(second) || first.name.localeCompare(second.name);
}

async function takeFiles(page: Page, files: GivenFile[], role: Role): Promise<void> {
  if (files.length === 0) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [first, second] = (files.length === 2 ? [...files].sort(trainingFirst) : files) as [GivenFile, GivenFile];
  if (files.length === 1 && /\.smo$/i.test(first.name)) return openSceneFile(page, first);
  if (await isClaimed(files)) return;
  if (files.length !== 2 || first.name.includes("/")) await previewFiles(page, files, role);
  else if (await previewFiles(page, [first], "training", true)) await previewFiles(page, [second], "test", true);
}

async function openBuiltIn(page: Page, name: string): Promise<void> {
  const reading = startReading(page);
  try {
    const bytes = await fetchAsset(`data/${name}.csv`).catch(() => {
      throw new Error(page.tr("import.download_failed"));
    });
    await reading.open([{ name, file: new Blob([bytes]) }], {});
    const summary = await reading.choose("training", {});
    await reading.use("training", builtIn[name]);
    notify(page.tr(`import.about.${name}`, summary?.rowsLeftOut ?? 0));
  } catch (error) {
    notify((error as Error).message, true);
  } finally {
    reading.close();
  }
}

export function acceptData(page: Page): void {
  const { tr } = page;
  let asking: { dialog: HTMLDialogElement; role: Role } | undefined;
  const role = (): Role => (asking?.dialog.open ? asking.role : "training");
  const take = (files: GivenFile[]): Promise<void> => takeFiles(page, files, role());
  const takeText = (text: string): Promise<void> => take([{ name: tr("import.pasted"), file: new Blob([text]) }]);
  const takeTransfer = (transfer: DataTransfer): Promise<void> =>
    filesOf(transfer).then(take, () => notify(tr("import.unreadable"), true));

  function ask(wanted: string): void {
    const onclick = (): void => pickFiles(take);
    const read = element("button", { type: "button", id: "import.read", hidden: true }, tr("import.read"));
    const cells = element("textarea", { id: "import.paste", rows: 3, placeholder: tr("import.paste") });
    cells.ariaLabel = cells.placeholder;
    cells.oninput = () => Object.assign(read, { hidden: cells.value === "" });
    read.onclick = () => takeText(cells.value);
    const dialog = openDialog(
      page,
      `import.open.${wanted}`,
      element("p", {}, tr("import.formats")),
      element("button", { type: "button", id: "import.pick", className: "primary", onclick }, tr("import.pick")),
      cells,
      read,
      element("p", { className: "import-note" }, tr("import.limits")),
    );
    dialog.classList.add("import");
    asking = { dialog, role: wanted as Role };
  }

  page.onRequest("import", ask);
  addMinorAction(page, "data.open", () => ask("training"));
  page.onRequest("open-digits", () => pickFiles(take));
  page.onRequest("built-in", (name) => openBuiltIn(page, name));

  addEventListener("paste", (event) => {
    const { clipboardData, target } = event;
    const typing = target instanceof Element && target.matches("input[type=text], textarea, dialog *");
    if (!clipboardData || (typing && !asking?.dialog.open)) return;
    // A spreadsheet offers a picture of its cells too, so the text goes first.
    const text = clipboardData.getData("text/plain");
    if (text.trim().includes("\n")) {
      event.preventDefault();
      takeText(text);
    } else {
      takeTransfer(clipboardData);
    }
  });

  const showTarget = (words?: string): void => {
    if (words) document.body.dataset.drop = words;
    else delete document.body.dataset.drop;
  };
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(tr("import.drop"));
  });
  addEventListener("dragleave", () => showTarget());
  addEventListener("drop", (event) => {
    showTarget();
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    takeTransfer(event.dataTransfer);
  });
}
