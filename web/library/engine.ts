// What src/bindings/common and src/bindings/library export.
import type { FileEngine } from "./file-engine.ts";
import type { Options, Status, StepRecord } from "./types.ts";

export type Outcome<Value> = { value: Value; error?: undefined } | { error: string };

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (outcome.error !== undefined) throw new Error(outcome.error);
  return outcome.value;
}

export interface PackedRows {
  features: number;
  values: Float64Array;
}

export interface PackedData {
  x: PackedRows;
  /** Indices into `names`. */
  labels: Uint32Array;
  names: string[];
}

export interface SharedEngine {
  defineMessage(key: string, pattern: string): void;
  message(key: string, values: string[]): string;
  checkSize(rows: number, features: number): Outcome<void>;
}

export function defineMessages(engine: SharedEngine, table: Record<string, string>): void {
  for (const [key, pattern] of Object.entries(table)) engine.defineMessage(key, pattern);
}

/** Plain data that only C++ reads. */
export type Classifier = object;

export interface Trained {
  status: Status;
  steps: number;
  classes: string[];
  classifier: Classifier;
  objectives: number[];
  figures?: { alphas: Float64Array; b: number; w?: Float64Array; margin: number; objective: number; gap: number };
}

export interface Stepper {
  next(): StepRecord | undefined;
  delete(): void;
}

export interface Engine extends FileEngine {
  train(data: PackedData, options: Options): Outcome<Trained>;
  predict(classifier: Classifier, x: PackedRows): Outcome<Uint32Array>;
  decision(classifier: Classifier, x: PackedRows): Outcome<Float64Array>;
  startSteps(data: PackedData, options: Options): Outcome<Stepper>;
}
