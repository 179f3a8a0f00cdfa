// Jobs that try many settings on one set of data.
import type { PackedData } from "../library/engine.ts";
import type { Evaluation, Evaluator, Trial } from "../library/file-types.ts";
import type { Svm } from "../library/types.ts";

let held: Evaluator | undefined;

export function holdData(svm: Svm, { training, test }: { training: PackedData; test?: PackedData }): void {
  held?.close();
  held = svm.evaluator(training, test);
}

/** Only after `holdData`. */
export function runTrial(_svm: Svm, trial: Trial): Evaluation {
  return (held as Evaluator).evaluate(trial);
}
