// A pool of workers that ferries the trials of src/scene/tuning/batch.hpp, and their results.
import type { Evaluation, Trial } from "../library/file-types.ts";
import type { Input } from "../worker/jobs.ts";
import type { Page } from "./page.ts";
import { type LibraryWorker, startWorker } from "./workers.ts";

type BatchData = Input<"holdData">;

/** What src/bindings/page/trials_api.cpp exports. */
export interface TrialsEngine {
  /** Names the batch that should be running now, or is 0. */
  batchTicket(): number;
  batchData(): BatchData;
  takeTrial(ticket: number): { index: number; trial: Trial } | undefined;
  /** The result, or the reason why the trial was refused. */
  deliverTrial(ticket: number, index: number, result: Evaluation | string): void;
  stopBatch(ticket: number, cause: string): void;
}

/** Leaves a core to the page. Each worker has its own copy of the data and its own kernel cache, so large data get few. */
function poolSize({ training }: BatchData): number {
  const fitting = Math.floor(Math.min(10_000_000 / training.x.values.length, 40_000 / training.labels.length));
  return Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1, fitting));
}

export function runTrials(page: Page): void {
  const { engine } = page;
  const idle: LibraryWorker[] = [];
  const busy = new Set<LibraryWorker>();
  let running = 0;

  async function serve(ticket: number, data: BatchData): Promise<void> {
    const worker = idle.pop() ?? startWorker(page);
    const refusal = (error: Error): Promise<string> =>
      worker.alive() ? Promise.resolve(error.message) : Promise.reject(error);
    busy.add(worker);
    try {
      await worker.ask("holdData", data);
      for (let next = engine.takeTrial(ticket); next; next = engine.takeTrial(ticket)) {
        engine.deliverTrial(ticket, next.index, await worker.ask("runTrial", next.trial).catch(refusal));
        page.wake();
      }
    } catch (error) {
      engine.stopBatch(ticket, (error as Error).message);
      page.wake();
    }
    busy.delete(worker);
    // WebAssembly's memory never shrinks, so only a worker that had little to hold is worth keeping.
    if (worker.alive() && data.training.labels.length <= 2000) idle.push(worker);
    else worker.stop();
  }

  page.afterFrame(() => {
    const ticket = engine.batchTicket();
    if (ticket === running) return;
    running = ticket;
    for (const worker of busy) worker.stop();
    if (ticket === 0) return;
    const data = engine.batchData();
    for (let k = poolSize(data); k > 0; k--) serve(ticket, data);
  });
}
