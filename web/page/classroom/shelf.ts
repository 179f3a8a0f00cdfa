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

function headed({ tr }: Page, code: string, assignment: Assignment): Opened {
  return { ...assignment, code, heading: assignment.title.trim() || tr("assignment.untitled") };
}

/** Makes it the engine's open assignment. */
export function openAssignment(page: Page, code: string): Opened {
  return headed(page, code, unwrap(page.engine.openAssignment(fromBase64Url(code))));
}

export function shelve(code: string): void {
  keepLines(key, [...new Set([code, ...recallLines(key)])].slice(0, mostKept));
}

export function shelved(page: Page): Opened[] {
  return recallLines(key).flatMap((code) => {
    const read = page.engine.readAssignment(fromBase64Url(code));
    return read.error === undefined ? [headed(page, code, read.value)] : [];
  });
}
