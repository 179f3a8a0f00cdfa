// Times the main thread of a page. The browser draws in software here, so frames per second would mean nothing.
import type { Page } from "playwright-core";

interface Log {
  frames: number[];
  framesDue: number;
  longTasks: number[];
  memory?: WebAssembly.Memory;
}

declare const stopwatch: Log;

function install(): void {
  const log: Log = { frames: [], framesDue: 0, longTasks: [] };
  Object.assign(window, { stopwatch: log });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    log.framesDue++;
    return request((time) => {
      const start = performance.now();
      callback(time);
      log.frames.push(performance.now() - start);
      log.framesDue--;
    });
  };
  new PerformanceObserver((list) => log.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, given) {
      const result = await Reflect.apply(instantiate, self, given);
      log.memory ??= Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
      return result;
    },
  });
}

export interface Lap {
  /** Milliseconds: the sum of the frames' work, and the longest that the thread was held. */
  work: number;
  longest: number;
  megabytes: number;
}

/** Call it before the page loads. The result waits until the page is at rest, and covers the time since its last call. */
export async function fitStopwatch(page: Page): Promise<() => Promise<Lap>> {
  await page.addInitScript(install);
  return () =>
    page.evaluate(async () => {
      while (stopwatch.framesDue > 0) await new Promise((resolve) => setTimeout(resolve, 5));
      const frames = stopwatch.frames.splice(0);
      return {
        work: frames.reduce((sum, time) => sum + time, 0),
        longest: Math.max(0, ...frames, ...stopwatch.longTasks.splice(0)),
        megabytes: (stopwatch.memory?.buffer.byteLength ?? 0) / 2 ** 20,
      };
    });
}
