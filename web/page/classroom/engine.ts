// What src/bindings/page/classroom_api.cpp exports.
import type { Outcome } from "../../library/engine.ts";

/** In the order of Block::Kind. */
export const blockKinds = ["prose", "predict", "choice", "rightChoice", "attempt", "outcome"] as const;
/** In the order of Question::Form. */
export const forms = ["numbers", "points", "scene"] as const;

export interface LessonPage {
  title: string;
  directions: string;
  shown: number;
  blocks: { kind: number; words: string }[];
}

export interface Lesson {
  title: string;
  pages: LessonPage[];
}

export interface Question {
  form: number;
  prompt: string;
  solution: string;
  /** The first row is the head, in TeX. */
  table: string[][];
  /** Their labels, in TeX. */
  fields: string[];
  points: number;
  /** The answer so far. */
  typed: string[];
  chosen: Uint32Array;
}

export interface Goal {
  figure: number;
  atLeast: boolean;
  /** As it was typed. */
  value: string;
}

export interface Draft {
  title: string;
  prompt: string;
  /** A bit for each of the catalogue's parts. */
  hidden: number;
  locked: number;
  goals: Goal[];
  exercises: number[];
}

export interface Assignment extends Draft {
  tasks: string[];
  fingerprint: number;
}

export interface GradeRow {
  student: string;
  marked: boolean;
  marks: boolean[];
  note: string;
}

/** The state of one exercise or task, which only C++ reads. It may be empty. */
type Progress = Uint8Array;

export interface ClassroomEngine {
  /** Of the parts, the first `settings` can be locked. */
  catalogue(): { exercises: string[]; parts: string[]; settings: number; figures: string[] };
  /** Sets the user's scene aside, and leaves a copy of it on the plot. */
  borrowScene(): void;
  returnScene(): void;
  viewsAreFixed(): boolean;
  showsPanels(): boolean;
  markPoints(rows: number[]): void;

  readLesson(contents: string): Outcome<Lesson>;
  showLessonPage(directions: string, shown: number): Outcome<void>;
  direct(directions: string): Outcome<void>;
  /** A figure of the scene on the plot. */
  quote(name: string): string;

  openExercise(exercise: number, seed: number, saved: Progress): Question;
  /** These work on the open question. */
  writeProgress(seed: number, solved: boolean, typed: string[], chosen: number[]): Progress;
  checkAnswer(saved: Progress): { right: boolean; remark: string };
  showSolution(): void;
  blankProgress(seed: number, solved: boolean): Progress;
  readProgress(saved: Progress): Outcome<{ seed: number; solved: boolean }>;

  writeAssignment(draft: Draft): Outcome<Uint8Array>;
  readAssignment(bytes: Uint8Array): Outcome<Assignment>;
  openAssignment(bytes: Uint8Array): Outcome<Assignment>;
  /** These work on the open assignment. */
  showAssignment(restricted: boolean): void;
  openTask(task: number, student: string, saved: Progress): Question;
  writeHandIn(student: string, saved: Progress[]): { bytes: Uint8Array; marks: boolean[] };
  readHandIn(bytes: Uint8Array): Outcome<{ student: string; assignment: number; saved: Progress[] }>;
  plainName(name: string): string;

  clearGrades(): void;
  grade(bytes: Uint8Array, source: string): GradeRow;
  gradesCsv(): Uint8Array<ArrayBuffer>;
}
