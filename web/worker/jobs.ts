// What a worker can be asked to do. A job is a function of the library and one input, with a file to each subject.
import type { Note } from "../library/file-types.ts";
import * as files from "./files.ts";
import * as trials from "./trials.ts";

export const jobs = { ...files, ...trials };

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Request {
  job: JobName;
  input: unknown;
}

/** Requests are answered one at a time, in order. */
export type Reply = { output: unknown } | { refusal: string; reason?: Note } | { crashed: true };
