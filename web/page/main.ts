import createEngine from "#page-module";
import { defineMessages } from "../library/engine.ts";
import { addPageActions } from "./actions.ts";
import { announceResults } from "./announcer.ts";
import { fetchAsset, release } from "./assets.ts";
import { offerClassroom } from "./classroom/door.ts";
import { supplyDigits } from "./digits.ts";
import { followDisplay } from "./display.ts";
import { byId, element } from "./dom.ts";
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
function stop(key: string, ...more: (Node | string)[]): never {
  halt(messages[key] ?? key, ...more);
  throw new Error(messages[key]);
}

/** The scene in the address may be what the memory cannot hold, so there is a way on without it. */
function crash(): never {
  const href = location.href.replace(/#.*/, "");
  stop("start.crashed", " ", element("a", { href }, messages["start.afresh"] ?? ""));
}

async function start(): Promise<Page> {
  const translated = loadLanguage().then(
    () => true,
    () => false,
  );
  const downloads = Promise.all([fetchAsset("page.wasm"), loadFonts()]).finally(() => translated);
  const [wasmBinary, fonts] = await downloads.catch(() => stop("start.download_failed"));
  const missing = missingFeature();
  if (missing) stop(missing);

  const canvas = byId<HTMLCanvasElement>("canvas");
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crash());
  const engine = await createEngine({ canvas, wasmBinary, onAbort: crash });
  byId("loading").remove();
  defineMessages(engine, messages);
  engine.start();

  const page = startFrames(engine, canvas);
  page.onRequest("notice", notify);
  if (!(await translated)) notify(page.tr("start.download_failed"), true);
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
  const openClassroom = offerClassroom(page);
  await keepSceneInAddress(page);
  await openClassroom();
  if (options.embedded) fitIntoFrame(page);
  else if (!release.singleFile) keepForOffline(page);
  return page;
}

Object.assign(window, { playground: createPlayground(start()) });
