// One file on its way into the scene. A worker reads it, so the page never waits.
import { unwrap } from "../../library/engine.ts";
import type { Choice, OpenOptions, Pattern, Preview, Summary } from "../../library/file-types.ts";
import type { GivenFile } from "../drops.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";
import { type LibraryWorker, startWorker } from "../workers.ts";
import type { FeaturePair } from "./engine.ts";

export type Role = "training" | "test";

export interface Reading {
  open(files: GivenFile[], options: OpenOptions): Promise<Preview>;
  choose(role: Role, choice: Choice): Promise<Summary | undefined>;
  /** Puts what was last chosen into the scene, or if it is bitmaps into the Digits view. */
  use(role: Role, plotted?: FeaturePair): Promise<void>;
  close(): void;
}

const mostMegabytes = 100;

/** The columns of the last training file, and how the scene looked with it. */
let lastImport: { pattern: Pattern; outline: string } | undefined;

/** Refuses files by their stated size, before any of them is read. */
export function checkFileSize({ tr }: Page, files: GivenFile[], megabytes = mostMegabytes): void {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (size > megabytes * 1e6) throw new Error(tr("read.too_large", megabytes));
}

/** The columns of a test file, if the scene's data is still that of the last training file. */
export function trainingPattern({ engine }: Page): Pattern | undefined {
  return lastImport?.outline === JSON.stringify(engine.dataOutline()) ? lastImport.pattern : undefined;
}

/** For a scene that came from a link or from clicks: the test file's own columns, matched by name if they can be. */
function fittedPattern({ engine, tr }: Page, own: Pattern): Pattern {
  const { features: count, featureNames, classes } = engine.dataOutline();
  if (own.named && featureNames.length > 0) {
    const columns = [...featureNames, own.columns[own.label] ?? ""];
    return { named: true, columns, label: count, features: [...featureNames.keys()], classes };
  }
  if (own.features.length !== count) throw new Error(tr("import.test_features", own.features.length, count));
  return { ...own, classes };
}

export function startReading(page: Page): Reading {
  let worker: LibraryWorker = startWorker(page);
  let format: Preview["format"] | undefined;
  return {
    async open(files, options) {
      checkFileSize(page, files);
      if (!worker.alive()) worker = startWorker(page);
      const preview = await worker.ask("openFile", { files, options });
      format = preview.format;
      return preview;
    },
    async choose(role, choice) {
      const { matchCase } = choice;
      const known = role === "test" && trainingPattern(page);
      if (known) return worker.ask("chooseColumns", { like: known, matchCase });
      const own = await worker.ask("chooseColumns", choice);
      if (role === "training" || !own) return own;
      return worker.ask("chooseColumns", { like: fittedPattern(page, own.pattern), matchCase });
    },
    async use(role, plotted) {
      const { engine } = page;
      const selection = await worker.ask("takeRows", undefined);
      if (!selection) return;
      const { data, test, featureNames, pattern } = selection;
      if (format === "bitmaps") {
        unwrap(engine.receiveBitmaps(data, test));
        if (!test) notify(page.tr("digits.held_out"));
      } else if (role === "test") {
        unwrap(engine.importTest(data));
      } else {
        unwrap(engine.importTraining(data, pattern.named ? featureNames : [], plotted));
        lastImport = { pattern, outline: JSON.stringify(engine.dataOutline()) };
      }
      page.wake();
    },
    close: () => worker.stop(),
  };
}
