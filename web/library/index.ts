import createEngine from "#library-module";
import errors from "../messages/en/errors.json" with { type: "json" };
import files from "../messages/en/files.json" with { type: "json" };
import { defineMessages, type Stepper, unwrap } from "./engine.ts";
import { evaluator } from "./evaluator.ts";
import { checkedOptions, packData } from "./input.ts";
import { train } from "./model.ts";
import { open, read } from "./reader.ts";
import type { StepRecord, Svm } from "./types.ts";

export type * from "./file-types.ts";
export type * from "./types.ts";

function* records(stepper: Stepper): Generator<StepRecord, undefined> {
  try {
    for (let record = stepper.next(); record; record = stepper.next()) yield record;
  } finally {
    stepper.delete();
  }
}

/** Compiles the WebAssembly module. One is enough for any number of models. */
export async function load(): Promise<Svm> {
  const engine = await createEngine();
  defineMessages(engine, { ...errors, ...files });
  return {
    train: (data, options = {}) => train(engine, data, options),
    steps: (data, options = {}) =>
      records(unwrap(engine.startSteps(packData(engine, data)[0], checkedOptions(engine, options)))),
    read: async (source, options = {}) => read(engine, source, options),
    open: async (source, options = {}) => open(engine, source, options),
    evaluator: (training, test) => evaluator(engine, training, test),
  };
}
