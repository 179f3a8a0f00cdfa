import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { load } from "../../dist/lib/index.js";
import { type Job, measure, type Result, repeats } from "./job.ts";

export interface Contestant {
  name: string;
  run(job: Job): Result;
}

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export async function library(): Promise<Contestant> {
  const svm = await load();
  return {
    name: "this library",
    run: (job) =>
      measure(job, (data, settings) => {
        const model = svm.train(data, settings);
        if (model.status !== "converged") throw new Error(`The library ended with the status "${model.status}".`);
        return model;
      }),
  };
}

function nativePeer(name: string): Contestant {
  // These would tie NumPy to a slow kernel.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const args = [path("peers.py"), name, path("../../.tools/env/lib")];
  return {
    name,
    run(job) {
      const input = JSON.stringify({ ...job, repeats });
      return JSON.parse(execFileSync(path("../../.tools/peers/bin/python"), args, { input, env, encoding: "utf8" }));
    },
  };
}

async function libsvmJs(): Promise<Contestant> {
  // It gives the objective only in what it prints, and would try to fetch its module from a file path.
  let printed = "";
  const { log } = console;
  const { fetch } = globalThis;
  console.log = (line: string) => {
    printed += `${line}\n`;
  };
  Reflect.deleteProperty(globalThis, "fetch");
  const Svm = await createRequire(import.meta.url)("libsvm-js/wasm");
  Object.assign(globalThis, { fetch });
  console.log = log;

  const machine = new Svm({});
  return {
    name: "libsvm-js",
    run: (job) =>
      measure(job, ({ x, y }, { kernel, C, ...rest }) => {
        printed = "";
        machine.options = { ...rest, kernel: Svm.KERNEL_TYPES[kernel.toUpperCase()], cost: C, cacheSize: 200 };
        machine.train(x, y);
        return {
          objectives: [...printed.matchAll(/obj = (\S+),/g)].map((match) => -Number(match[1])),
          predict: (rows) => machine.predict(rows),
        };
      }),
  };
}

export async function peers(): Promise<Contestant[]> {
  return [nativePeer("LIBSVM"), nativePeer("intelex"), await libsvmJs()];
}
