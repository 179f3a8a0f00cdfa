import createEngine from "#page-module";
import { defineMessages } from "../library/engine.ts";
import { addPageActions } from "./actions.ts";
import { announceResults } from "./announcer.ts";
import { fetchAsset, release } from "./assets.ts";
import { supplyDigits } from "./digits.ts";
import { followDisplay } from "./display.ts";
import { byId } from "./dom.ts";
import { download } from "./download.ts";
import { fitIntoFrame } from "./embedding.ts";
import { offerExport } from "./export.ts";
import { loadFonts, supplyFonts } from "./fonts.ts";
import { startFrames } from "./frames.ts";
import { buildHeader } from "./header.ts";
import { acceptData } from "./import/index.ts";
import { loadLanguage, messages } from "./language.ts";
import { keepSceneInAddress } from "./links.ts";
import { mirrorControls } from "./mirror.ts";
import { halt, notify } from "./notices.ts";
import { keepForOffline } from "./offline.ts";
import { options } from "./options.ts";
import type { Page } from "./page.ts";
import { createPlayground } from "./playground.ts";
import { followPointer } from "./pointer.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { missingFeature } from "./support.ts";
import { runTrials } from "./trials.ts";

/** For the messages that must work without the engine. */
function stop(key: string): never {
  halt(messages[key] ?? key);
  throw new Error(messages[key]);
}

async function start(): Promise<Page> {
  const downloads = Promise.all([fetchAsset("page.wasm"), loadFonts(), loadLanguage()]);
  const [wasmBinary, fonts] = await downloads.catch(() => stop("start.download_failed"));
  const missing = missingFeature();
  if (missing) stop(missing);

  const canvas = byId<HTMLCanvasElement>("canvas");
  const crash = (): never => stop("start.crashed");
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
  const engine = await createEngine({ canvas, wasmBinary, onAbort: crash });
  defineMessages(engine, messages);
  engine.start();

  const page = startFrames(engine, canvas);
  page.onRequest("notice", notify);
  supplyFonts(page, fonts);
  page.onRequest("save-trace", (csv) => download("smo-steps.csv", csv));
  followDisplay(page);
  followPointer(page);
  supplyDigits(page);
  mirrorControls(page);
  announceResults(page);
  runTrials(page);
  buildHeader(page);
  addPageActions(page);
  offerExport(page);
  listenForShortcuts(page);
  acceptData(page);
  await keepSceneInAddress(page);
  if (options.embedded) fitIntoFrame(page);
  else if (!release.singleFile) keepForOffline(page);
  return page;
}

Object.assign(window, { playground: createPlayground(start()) });
