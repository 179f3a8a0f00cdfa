// Draws on demand: an idle page asks for no frames.
import type { PageEngine } from "./engine.ts";
import { dismissNotice, isHalted, notify } from "./notices.ts";
import type { Page } from "./page.ts";
import { letPageRun } from "./pieces.ts";

const sliceMilliseconds = 10;
/** While a long job runs, drawing its progress any more often would only slow it. */
const progressMilliseconds = 100;

/** A hidden tab gets no animation frames, but a script may be waiting on it. */
function beforeNextPaint(act: () => void): void {
  if (document.hidden) setTimeout(act);
  else requestAnimationFrame(act);
}

export function startFrames(engine: PageEngine, canvas: HTMLCanvasElement): Page {
  const listeners: (() => void)[] = [];
  const servers = new Map<string, (argument: string) => void>();
  let waiting: (() => void)[] = [];
  let frameDue = false;
  let sliceDue = false;
  /** Something has happened that the engine must take in before it works on. */
  let woken = false;
  let drawnAt = 0;
  let contextLost = false;

  function frame(): void {
    frameDue = woken = false;
    if (contextLost || isHalted()) return;
    engine.update();
    if (engine.work(sliceMilliseconds)) askForSlice();
    if (engine.draw()) wake();
    drawnAt = performance.now();
    canvas.style.cursor = engine.cursor();
    for (const [name, argument] of engine.takeRequests()) servers.get(name)?.(argument);
    for (const listener of listeners) listener();
    reportRest();
  }

  /** Work between frames, so that a job's pace does not depend on the screen's. */
  function slice(): void {
    sliceDue = false;
    if (woken || contextLost || isHalted()) return;
    const busy = engine.work(sliceMilliseconds);
    if (busy) askForSlice();
    if (!busy || performance.now() > drawnAt + progressMilliseconds) askForFrame();
  }

  function askForSlice(): void {
    if (!sliceDue) letPageRun().then(slice);
    sliceDue = true;
  }

  function askForFrame(): void {
    if (!frameDue) beforeNextPaint(frame);
    frameDue = true;
  }

  function wake(): void {
    woken = true;
    askForFrame();
  }

  function reportRest(): void {
    if (frameDue || sliceDue || contextLost) return;
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // asks the browser to restore it
    contextLost = true;
    notify(engine.message("start.graphics_lost", []), true);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    contextLost = false;
    dismissNotice();
    engine.rebuildGraphics();
    wake();
  });

  return {
    engine,
    canvas,
    wake,
    settled: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        // Input that the browser still holds comes in before that.
        if (!frameDue) beforeNextPaint(reportRest);
      }),
    afterFrame: (listener) => listeners.push(listener),
    onRequest: (name, listener) => servers.set(name, listener),
    tr: (key, ...values) => engine.message(key, values.map(String)),
  };
}
