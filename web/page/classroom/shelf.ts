// The assignments that this browser has worked on, the latest first. A hand-in names its assignment but does not hold it.
import { unwrap } from "../../library/engine.ts";
import { fromBase64Url } from "../links.ts";
import type { Page } from "../page.ts";
import type { Assignment } from "./engine.ts";
import { keepLines, recallLines } from "./storage.ts";

const key = "assignments";
const mostKept = 30;

export interface Opened extends Assignment {
  /** Its bytes, as they stand in a link. */
  code: string;
  /** The title, or what stands for a missing one. */
  heading: string;
}

/** Makes it the engine's open assignment. */
export function openAssignment({ engine, tr }: Page, code: string): Opened {
  const assignment = unwrap(engine.openAssignment(fromBase64Url(code)));
  return { ...assignment, code, heading: assignment.title.trim() || tr("assignment.untitled") };
}

export function shelve(code: string): void {
  keepLines(key, [...new Set([code, ...recallLines(key)])].slice(0, mostKept));
}

export function shelved(page: Page): Opened[] {
  const isReadable = (code: string): boolean => page.engine.openAssignment(fromBase64Url(code)).error === undefined;
  return recallLines(key)
    .filter(isReadable)
    .map((code) => openAssignment(page, code));
}
