import { type PackedData, unwrap } from "./engine.ts";
import { close, type FileEngine, stillOpen } from "./file-engine.ts";
import type { Evaluator } from "./file-types.ts";
import { checkedOptions, failure, packData } from "./input.ts";
import type { Data } from "./types.ts";

function packed(engine: FileEngine, data: Data | PackedData): PackedData {
  if (!(data instanceof Object && "labels" in data)) return packData(engine, data)[0];
  const { x, labels, names } = data;
  const whole =
    labels instanceof Uint32Array &&
    Array.isArray(names) &&
    names.every((name) => typeof name === "string") &&
    labels.every((label) => label < names.length) &&
    Number.isInteger(x?.features) &&
    x.features > 0 &&
    x.values?.length === labels.length * x.features;
  if (!whole) throw failure(engine, "evaluate.packed");
  unwrap(engine.checkSize(labels.length, x.features));
  return data;
}

export function evaluator(engine: FileEngine, training: Data | PackedData, test?: Data | PackedData): Evaluator {
  const held = unwrap(engine.holdData(packed(engine, training), test && packed(engine, test)));
  return {
    evaluate(trial = {}) {
      checkedOptions(engine, trial);
      const { standardise = false, folds = 0, foldSeed = 0, ...options } = trial;
      if (typeof standardise !== "boolean") throw failure(engine, "read.option", "standardise");
      for (const [name, value] of Object.entries({ folds, foldSeed })) {
        if (value !== value >>> 0) throw failure(engine, "error.must_be_whole", name, 2 ** 32 - 1);
      }
      return unwrap(stillOpen(engine, held).evaluate(options, standardise, folds, foldSeed));
    },
    close: () => close(held),
  };
}
