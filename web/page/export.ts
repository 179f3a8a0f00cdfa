// The Export dialog. src/scene/exports.cpp decides which files there are, and writes them.
import { type Outcome, unwrap } from "../library/engine.ts";
import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { download } from "./download.ts";
import { toPng } from "./figure.ts";
import { addAction } from "./header.ts";
import type { Page } from "./page.ts";
import { type Pieces, wholeFile } from "./pieces.ts";

interface Listed {
  name: string;
  group: string;
  needsModel: boolean;
}

interface Offer {
  files: Listed[];
  /** What the model is, or why it cannot be had. */
  model: Outcome<string>;
  classes: string[];
  libsvmLabels: Int32Array;
}

/** What src/bindings/page/export_api.cpp exports. */
export interface ExportEngine {
  exportOffer(): Offer;
  exportFile(name: string): Outcome<Pieces>;
  exportFigure(): Outcome<Pieces>;
  exportScene(): Pieces;
}

interface Saveable extends Listed {
  contents(): Promise<Blob>;
}

function saveables({ engine }: Page, { files }: Offer): Saveable[] {
  const figure = (): Pieces => unwrap(engine.exportFigure());
  return [
    { name: "plot.png", group: "plot", needsModel: true, contents: () => toPng(figure()) },
    { name: "plot.svg", group: "plot", needsModel: true, contents: () => wholeFile(figure()) },
    ...files.map((file) => ({ ...file, contents: () => wholeFile(unwrap(engine.exportFile(file.name))) })),
    { name: "scene.smo", group: "scene", needsModel: false, contents: () => wholeFile(engine.exportScene()) },
  ];
}

/** The commands that use the files, and the numbers that stand for the classes. */
function libsvmHelp({ tr }: Page, { files, classes, libsvmLabels }: Offer): HTMLElement[] {
  const offered = (wanted: string): boolean => files.some(({ name }) => name === wanted);
  const rows = offered("test.txt") ? "test.txt" : "training.txt";
  const commands = offered("model.range")
    ? `svm-scale -r model.range ${rows} > scaled.txt\nsvm-predict scaled.txt model.txt predictions.txt`
    : `svm-predict ${rows} model.txt predictions.txt`;
  const help: HTMLElement[] = [element("pre", {}, commands)];
  if (classes.some((name, k) => Number(name) !== libsvmLabels[k])) {
    const labels = classes.map((name, k) => `${libsvmLabels[k]} = ${name}`).join(", ");
    help.push(element("p", { id: "export-labels" }, tr("export.labels", labels)));
  }
  return help;
}

function listing(page: Page, offer: Offer, status: HTMLElement): HTMLElement[] {
  function saveButton({ name, needsModel, contents }: Saveable): HTMLElement {
    const button = element("button", { type: "button", name, disabled: needsModel && !!offer.model.error }, name);
    button.onclick = async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = "true";
      try {
        download(name, await contents());
      } catch (error) {
        status.textContent = page.tr("export.failed", name, (error as Error).message);
      }
      button.ariaBusy = null;
    };
    return button;
  }

  const all = saveables(page, offer);
  return [...new Set(all.map(({ group }) => group))].map((group) =>
    element(
      "section",
      {},
      element("h3", {}, page.tr(`export.${group}`)),
      element("p", {}, page.tr(`export.${group}_help`)),
      element("div", {}, ...all.filter((file) => file.group === group).map(saveButton)),
      ...(group === "libsvm" ? libsvmHelp(page, offer) : []),
    ),
  );
}

export function offerExport(page: Page): void {
  const status = element("p", { id: "export-status", role: "status" });
  const list = element("div", { className: "export" });
  let listed = "";

  /** The solver may finish while the dialog is open. */
  function refresh(): void {
    if (!list.isConnected) return;
    const offer = page.engine.exportOffer();
    if (listed === JSON.stringify(offer)) return;
    listed = JSON.stringify(offer);
    status.textContent = offer.model.error === undefined ? offer.model.value : offer.model.error;
    list.replaceChildren(...listing(page, offer, status));
  }

  page.afterFrame(refresh);
  addAction(page, "export", () => {
    listed = "";
    openDialog(page, "export", status, list);
    refresh();
  });
}
