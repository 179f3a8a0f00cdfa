// The one way to run the library off the main thread. web/worker/jobs.ts lists what a worker can do.
import type { Input, JobName, Output, Reply, Request } from "../worker/jobs.ts";
import { buffersIn } from "../worker/transfer.ts";
import { fetchAsset } from "./assets.ts";
import type { Page } from "./page.ts";

export interface LibraryWorker {
  /** Jobs run in the order asked, and take their coordinates away. A failure is an Error whose message can be shown to the user. */
  ask<Name extends JobName>(job: Name, input: Input<Name>): Promise<Output<Name>>;
  /** Ends the worker at once, even in the middle of a job. What is unanswered fails with a `WorkerStopped`. */
  stop(): void;
  /** False once it has stopped or died. Then every job fails, and a new worker is needed. */
  alive(): boolean;
}

export class WorkerStopped extends Error {}

let scriptAddress: string | undefined;

/** A classic script in a Blob is the only kind of worker that a page opened from file:// may start. */
async function loadScript(): Promise<string> {
  scriptAddress ??= URL.createObjectURL(new Blob([await fetchAsset("worker.js")], { type: "text/javascript" }));
  return scriptAddress;
}

export function startWorker({ tr }: Page): LibraryWorker {
  const waiting: { resolve(output: unknown): void; reject(error: Error): void }[] = [];
  let worker: Worker | undefined;
  let ending: Error | undefined;

  function end(cause: Error): void {
    ending ??= cause;
    worker?.terminate();
    for (const { reject } of waiting.splice(0)) reject(ending);
  }

  const die = (): void => end(new Error(tr("worker.died")));

  function receive({ data }: MessageEvent<Reply>): void {
    if ("crashed" in data) die();
    else if ("output" in data) waiting.shift()?.resolve(data.output);
    else {
      const { reason, refusal } = data;
      waiting
        .shift()
        ?.reject(Object.assign(new Error(reason ? tr(reason.key, ...reason.values) : refusal), { reason }));
    }
  }

  const started = loadScript()
    .then((address) => {
      if (ending) return;
      worker = Object.assign(new Worker(address), { onmessage: receive, onerror: die, onmessageerror: die });
    })
    .catch(() => end(new Error(tr("worker.download_failed"))));

  return {
    async ask<Name extends JobName>(job: Name, input: Input<Name>) {
      await started;
      if (ending) throw ending;
      return new Promise<Output<Name>>((resolve, reject) => {
        worker?.postMessage({ job, input } satisfies Request, buffersIn(input));
        waiting.push({ resolve, reject });
      });
    },
    stop: () => end(new WorkerStopped()),
    alive: () => !ending,
  };
}
