// What read.cpp, evaluate.cpp and write.cpp in src/bindings/library export.
import type { Classifier, Outcome, PackedData, SharedEngine } from "./engine.ts";
import type { Choice, Evaluation, Note, OpenOptions, Preview, ReadError, Selection } from "./file-types.ts";
import type { Options } from "./types.ts";

export type Verdict<Value> = { value: Value; reason?: undefined } | { reason: Note };

/** An object in WebAssembly's memory. */
interface Handle {
  delete(): void;
  isDeleted(): boolean;
}

export interface Tables extends Handle {
  preview(): Preview;
  choose(choice: Choice): Verdict<Omit<Selection, "warnings">>;
}

interface HeldData extends Handle {
  evaluate(options: Options, standardise: boolean, folds: number, foldSeed: number): Outcome<Evaluation>;
}

export interface FileEngine extends SharedEngine {
  checkBytes(count: number): Verdict<void>;
  entryKind(path: string): "junk" | "bitmap" | "workbook-part" | "other";
  openText(
    utf8: Uint8Array,
    options: OpenOptions,
    split: (separator: string, wideCommas: boolean) => Uint8Array | number,
  ): Verdict<Tables>;
  openBitmaps(paths: string[], contents: Uint8Array[]): Verdict<Tables>;
  holdData(training: PackedData, test: PackedData | undefined): Outcome<HeldData>;
  toLibsvm(classifier: Classifier, classes: string[]): string;
}

export function refusal(engine: SharedEngine, key: string, ...values: string[]): ReadError {
  return Object.assign(new Error(engine.message(key, values)), { reason: { key, values } });
}

export function accept<Value>(engine: SharedEngine, verdict: Verdict<Value>): Value {
  if (verdict.reason) throw refusal(engine, verdict.reason.key, ...verdict.reason.values);
  return verdict.value;
}

export function stillOpen<Held extends Handle>(engine: SharedEngine, handle: Held): Held {
  if (handle.isDeleted()) throw refusal(engine, "read.closed");
  return handle;
}

export function close(handle: Handle): void {
  if (!handle.isDeleted()) handle.delete();
}
