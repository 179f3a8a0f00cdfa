// Draws on demand: an idle page asks for no frames.
import type { PageEngine } from "./engine.ts";
import { dismissNotice, isHalted, notify } from "./notices.ts";
import type { Page } from "./page.ts";

const workPerFrame = 10;

export function startFrames(engine: PageEngine, canvas: HTMLCanvasElement): Page {
  const listeners: (() => void)[] = [];
  const servers = new Map<string, (argument: string) => void>();
  let waiting: (() => void)[] = [];
  let scheduled = false;
  let contextLost = false;

  function frame(): void {
    scheduled = false;
    if (contextLost || isHalted()) return;
    engine.update();
    engine.work(workPerFrame);
    const again = engine.draw();
    canvas.style.cursor = engine.cursor();
    for (const [name, argument] of engine.takeRequests()) servers.get(name)?.(argument);
    for (const listener of listeners) listener();
    if (again) wake();
    if (scheduled) return;
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  function wake(): void {
    if (scheduled) return;
    scheduled = true;
    // A hidden tab gets no animation frames, but a script may be waiting on it.
    if (document.hidden) setTimeout(frame);
    else requestAnimationFrame(frame);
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
        wake();
      }),
    afterFrame: (listener) => listeners.push(listener),
    onRequest: (name, listener) => servers.set(name, listener),
    tr: (key, ...values) => engine.message(key, values.map(String)),
  };
}
