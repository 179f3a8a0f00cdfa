// The library's public types. docs/library.md explains them.
import type { Choice, DataFile, Evaluator, OpenOptions, PackedData, ReadResult, Source } from "./file-types.ts";

export type Label = number | string;
export type Rows = readonly ArrayLike<number>[];
export type KernelName = "linear" | "rbf" | "polynomial" | "sigmoid";
export type RuleName = "second-order" | "max-violation" | "platt" | "textbook" | "simplified";
export type Status = "converged" | "step-limit" | "stalled";

export interface Data<L extends Label = Label> {
  x: Rows;
  y: ArrayLike<L>;
}

export interface Options {
  kernel?: KernelName;
  C?: number;
  gamma?: number | "scale" | "auto";
  degree?: number;
  coef0?: number;
  classWeights?: Record<string, number> | "balanced";
  /** The largest KKT violation that counts as converged. */
  tolerance?: number;
  /** For each pair of classes. */
  maxSteps?: number;
  /** Left out, the fast solver is used. */
  rule?: RuleName;
  seed?: number;
}

export interface Model<L extends Label = Label> {
  status: Status;
  /** Sorted. Of two, the later is +1. */
  classes: L[];
  steps: number;
  /** The dual objective of each pair of classes, in the order (0, 1), (0, 2), …, (1, 2), … */
  objectives: number[];
  predict(x: Rows): L[];
  /** A model file for svm-predict. Labels that are not whole numbers become their places in `classes`. */
  toLibsvm(): string;
  /** Two classes only, as are the members below. */
  decision(x: Rows): number[];
  alphas?: number[];
  b?: number;
  /** Linear kernel only. */
  w?: number[];
  /** 2/‖w‖, which is Infinity when w = 0. */
  margin?: number;
  objective?: number;
  gap?: number;
}

export interface StepRecord {
  i: number;
  j: number;
  errorI: number;
  errorJ: number;
  eta: number;
  low: number;
  high: number;
  unclipped: number;
  alphaI: number;
  alphaJ: number;
  b: number;
  objective: number;
}

export interface Svm {
  train<L extends Label>(data: Data<L>, options?: Options): Model<L>;
  /** A record for each pair update of plain SMO, from α = 0. */
  steps(data: Data, options?: Options): IterableIterator<StepRecord>;
  /** A file's rows, ready to train on. */
  read(source: Source, options?: OpenOptions & Choice): Promise<ReadResult>;
  /** The first half of `read`: a file whose columns can be chosen, and chosen again. */
  open(source: Source, options?: OpenOptions): Promise<DataFile>;
  /** Holds data, to try many settings on it. */
  evaluator(training: Data | PackedData, test?: Data | PackedData): Evaluator;
}
