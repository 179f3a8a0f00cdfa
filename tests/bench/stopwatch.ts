// Times the main thread of a page. The browser draws in software here, so frames per second would mean nothing.
import type { Page } from "playwright-core";

interface Log {
  longTasks: number[];
  memory?: WebAssembly.Memory;
}

declare const stopwatch: Log;

function install(): void {
  const log: Log = { longTasks: [] };
  Object.assign(window, { stopwatch: log });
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
  /** Milliseconds of all the main thread's tasks: input, solving, drawing, the HTML and this bench's own asking. */
  work: number;
  /** The longest task, or 0 if none reached 50 ms. */
  longest: number;
  megabytes: number;
}

/** Call it before the page loads. Each call of the result covers the time since the last. */
export async function fitStopwatch(page: Page): Promise<() => Promise<Lap>> {
  await page.addInitScript(install);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  async function busyTime(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }
  let before = 0;
  return async () => {
    const total = await busyTime();
    // A reload starts the count anew.
    const work = total >= before ? total - before : total;
    const rest = await page.evaluate(() => ({
      longest: Math.max(0, ...stopwatch.longTasks.splice(0)),
      megabytes: (stopwatch.memory?.buffer.byteLength ?? 0) / 2 ** 20,
    }));
    before = await busyTime();
    return { work, ...rest };
  };
}
