// A pool of workers that ferries the trials of src/scene/tuning/batch.hpp, and their results.
import type { PackedData } from "../library/engine.ts";
import type { Evaluation, Trial } from "../library/file-types.ts";
import type { Page } from "./page.ts";
import { letPageRun } from "./pieces.ts";
import { type LibraryWorker, startWorker, WorkerStopped } from "./workers.ts";

type Outline = Omit<PackedData, "x"> & { features: number };

/** What src/bindings/page/trials_api.cpp exports. */
export interface TrialsEngine {
  /** Names the batch that should be running now, or is 0. */
  batchTicket(): number;
  batchOutline(test: boolean): Outline;
  batchValues(ticket: number, test: boolean, firstRow: number, rows: number): Float64Array | undefined;
  takeTrial(ticket: number): { index: number; trial: Trial } | undefined;
  /** The result, or the reason why the trial was refused. */
  deliverTrial(ticket: number, index: number, result: Evaluation | string): void;
  stopBatch(ticket: number, cause: string): void;
}

/** Leaves a core to the page. Each worker has its own copy of the data and its own kernel cache, so large data get few. */
function poolSize({ features, labels: { length } }: Outline): number {
  const fitting = Math.floor(Math.min(10_000_000 / (features * length), 40_000 / length));
  return Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1, fitting));
}

/** One worker's copy of the training or test rows, made in slices so that the page stays responsive. */
async function copyRows(
  engine: TrialsEngine,
  ticket: number,
  test: boolean,
  { features, labels, names }: Outline,
): Promise<PackedData> {
  const values = new Float64Array(features * labels.length);
  const slice = Math.ceil(250_000 / features);
  for (let row = 0; row < labels.length; row += slice) {
    await letPageRun();
    const part = engine.batchValues(ticket, test, row, slice);
    if (!part) throw new WorkerStopped();
    values.set(part, row * features);
  }
  return { x: { features, values }, labels, names };
}

export function runTrials(page: Page): void {
  const { engine } = page;
  const idle: LibraryWorker[] = [];
  const busy = new Set<LibraryWorker>();
  let running = 0;

  async function serve(ticket: number, trainingRows: Outline, testRows: Outline): Promise<void> {
    const worker = idle.pop() ?? startWorker(page);
    const refusal = (error: Error): Promise<string> =>
      worker.alive() ? Promise.resolve(error.message) : Promise.reject(error);
    busy.add(worker);
    try {
      const training = await copyRows(engine, ticket, false, trainingRows);
      const test = testRows.labels.length > 0 ? await copyRows(engine, ticket, true, testRows) : undefined;
      await worker.ask("holdData", { training, test });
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
    if (worker.alive() && trainingRows.labels.length <= 2000) idle.push(worker);
    else worker.stop();
  }

  page.afterFrame(() => {
    const ticket = engine.batchTicket();
    if (ticket === running) return;
    running = ticket;
    for (const worker of busy) worker.stop();
    if (ticket === 0) return;
    const [training, test] = [engine.batchOutline(false), engine.batchOutline(true)];
    for (let k = poolSize(training); k > 0; k--) serve(ticket, training, test);
  });
}
