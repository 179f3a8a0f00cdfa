// Times the main thread of a page. The browser draws in software here, so frames per second would mean nothing.
import type { Page } from "playwright-core";

interface Log {
  memory?: WebAssembly.Memory;
}

declare const stopwatch: Log;

function install(): void {
  const log: Log = {};
  Object.assign(window, { stopwatch: log });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, given) {
      const result = await Reflect.apply(instantiate, self, given);
      log.memory ??= Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
      return result;
    },
  });
}

export interface Lap {
  /** CPU milliseconds of all the main thread's tasks: input, solving, drawing, the HTML and this bench's own asking. */
  work: number;
  megabytes: number;
}

/** Call it before the page loads. Each call of the result covers the time since the last. */
export async function fitStopwatch(page: Page): Promise<() => Promise<Lap>> {
  await page.addInitScript(install);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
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
      megabytes: (stopwatch.memory?.buffer.byteLength ?? 0) / 2 ** 20,
    }));
    before = await busyTime();
    return { work, ...rest };
  };
}

/** The main thread's longest task during `act`, in milliseconds of CPU time and on the clock. */
export async function longestTask(page: Page, act: () => Promise<void>): Promise<[cpu: number, clock: number]> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await act();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(threadOf(event)));
  const longest = (field: string): number => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return [longest("tdur"), longest("dur")];
}
