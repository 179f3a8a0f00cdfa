// The worker's entry. web/page/workers.ts starts it.
import type { ReadError } from "../library/file-types.ts";
import { load } from "../library/index.ts";
import { jobs, type Reply, type Request } from "./jobs.ts";
import { buffersIn } from "./transfer.ts";

const library = load();

async function answer({ job, input }: Request): Promise<Reply> {
  try {
    return { output: await jobs[job](await library, input as never) };
  } catch (error) {
    // The library refuses bad input with a plain Error. Any other kind leaves its memory in doubt.
    if (!(error instanceof Error) || error.name !== "Error") return { crashed: true };
    return { refusal: error.message, reason: (error as Partial<ReadError>).reason };
  }
}

let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Request>) => {
  queue = queue
    .then(() => answer(data))
    .then((reply) => postMessage(reply, { transfer: buffersIn(reply) }))
    .catch(() => postMessage({ crashed: true } satisfies Reply));
};
