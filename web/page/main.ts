import messages from "#messages";
import createEngine from "#page-module";
import { defineMessages } from "../library/engine.ts";
import { fetchAsset } from "./assets.ts";
import { followDisplay } from "./display.ts";
import { byId } from "./dom.ts";
import { startFrames } from "./frames.ts";
import { buildHeader, listenForShortcuts } from "./header.ts";
import { acceptData } from "./import/index.ts";
import { keepSceneInAddress } from "./links.ts";
import { mirrorControls } from "./mirror.ts";
import { halt, notify } from "./notices.ts";
import type { Page } from "./page.ts";
import { createPlayground } from "./playground.ts";
import { followPointer } from "./pointer.ts";
import { missingFeature } from "./support.ts";
import { runTrials } from "./trials.ts";

/** For the messages that must work without the engine. */
function stop(key: string): never {
  halt(messages[key] ?? key);
  throw new Error(messages[key]);
}

async function start(): Promise<Page> {
  const missing = missingFeature();
  if (missing) stop(missing);
  const [wasmBinary, regular, bold, symbols] = await Promise.all([
    fetchAsset("page.wasm"),
    fetchAsset("regular.ttf"),
    fetchAsset("bold.ttf"),
    fetchAsset("symbols.ttf"),
  ]).catch(() => stop("start.download_failed"));
  document.fonts.add(new FontFace("Text", regular));
  document.fonts.add(new FontFace("Text", bold, { weight: "600" }));
  document.fonts.add(new FontFace("Symbols", symbols));

  const canvas = byId<HTMLCanvasElement>("canvas");
  const engine = await createEngine({ canvas, wasmBinary, onAbort: () => stop("start.crashed") });
  defineMessages(engine, messages);
  engine.start({ regular, bold, symbols });

  const page = startFrames(engine, canvas);
  page.onRequest("notice", notify);
  followDisplay(page);
  followPointer(page);
  mirrorControls(page);
  runTrials(page);
  buildHeader(page);
  listenForShortcuts(page);
  acceptData(page);
  await keepSceneInAddress(page);
  return page;
}

Object.assign(window, { playground: createPlayground(start()) });
