// The public types of reading files and evaluating settings. docs/library.md explains them.
import type { PackedData } from "./engine.ts";
import type { Label, Options, Status } from "./types.ts";

export type { PackedData };

export type Bytes = ArrayBuffer | ArrayBufferView;

export interface NamedBytes {
  /** With its folders, as in "digits/testDigits/9_45.txt". */
  name: string;
  bytes: Bytes;
}

/** A file, pasted text, or the files of a folder. */
export type Source = Bytes | string | readonly NamedBytes[];

/** Something to tell the user, in no language yet: a key of web/messages, and what fills its {0}, {1}, … */
export interface Note {
  key: string;
  values: string[];
}

/** What reading throws. */
export interface ReadError extends Error {
  reason: Note;
}

export interface OpenOptions {
  /** For messages. The format is told from the contents. */
  name?: string;
  /** Any that TextDecoder knows. The default is UTF-8. */
  encoding?: string;
  /** A space stands for any run of spaces and tabs. */
  separator?: "," | ";" | "\t" | "|" | " ";
  decimal?: "." | ",";
  header?: boolean;
}

/** The columns and classes of a selection. Plain data, which can be stored or sent to a worker. */
export interface Pattern {
  named: boolean;
  columns: string[];
  /** Places in `columns`, as are the features. */
  label: number;
  features: number[];
  classes: string[];
}

export interface Choice {
  /** A column's name, or its place from 0. */
  label?: string | number;
  features?: readonly (string | number)[];
  /** Keeps "a" and "A" apart as classes. */
  matchCase?: boolean;
  /** Reads a test file with the columns and classes of a training file, in place of `label` and `features`. */
  like?: Pattern;
}

export interface Preview {
  format: "whitespace" | "delimited" | "libsvm" | "bitmaps";
  header: boolean;
  /** Before any is left out. */
  rowCount: number;
  columns: { name: string; kind: "number" | "text" | "row-number" | "empty" }[];
  /** Up to ten, as they were understood. A missing value is "". */
  firstRows: string[][];
}

export interface Summary {
  featureNames: string[];
  pattern: Pattern;
  /** In the order of `pattern.classes`. */
  classCounts: number[];
  rowsLeftOut: number;
  /** Places in `pattern.columns`. */
  columnsLeftOut: number[];
  /** Whether standardising is advisable. */
  differInScale: boolean;
  warnings: string[];
  /** The same warnings, for another language. */
  notes: Note[];
}

export interface Selection extends Summary {
  /** Its typed arrays are the caller's own, and can be transferred. */
  data: PackedData;
  test?: PackedData;
  numericLabels: boolean;
}

export interface DataFile {
  preview: Preview;
  choose(choice?: Choice): Selection;
  /** Frees the memory now. Otherwise the garbage collector does. */
  close(): void;
}

export interface ReadResult extends Summary {
  x: number[][];
  /** Numbers, if every label is one. */
  y: Label[];
  test?: { x: number[][]; y: Label[] };
  preview: Preview;
}

export interface Trial extends Options {
  standardise?: boolean;
  /** For cross-validation. The default is 0: none. */
  folds?: number;
  foldSeed?: number;
}

/** Errors are shares, from 0 to 1. */
export interface Evaluation {
  status: Status;
  supportVectors: number;
  trainingError: number;
  testError?: number;
  validationError?: number;
}

export interface Evaluator {
  evaluate(trial?: Trial): Evaluation;
  /** Frees the memory now. Otherwise the garbage collector does. */
  close(): void;
}
