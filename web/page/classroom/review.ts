// One student's hand-in, as the teacher sees it. Nothing done here is kept.
import { unwrap } from "../../library/engine.ts";
import { element, note } from "../dom.ts";
import { fromBase64Url } from "../links.ts";
import type { Page } from "../page.ts";
import { taskFrame, taskList } from "./assignment.ts";
import { collect, isCollected } from "./grades.ts";
import { questionForm } from "./question.ts";
import { button, link, type Screen } from "./screen.ts";
import { type Opened, openAssignment, shelved } from "./shelf.ts";

/** The assignment of a hand-in whose link was opened by itself. */
export function assignmentOf(page: Page, code: string): Opened {
  const { assignment } = unwrap(page.engine.readHandIn(fromBase64Url(code)));
  const found = shelved(page).find(({ fingerprint }) => fingerprint === assignment);
  if (!found) throw new Error(page.tr("grades.unknown_assignment"));
  return openAssignment(page, found.code);
}

export function reviewScreen(page: Page, assignment: Opened, code: string, task: number | undefined): Screen {
  const { engine, tr } = page;
  const handIn = unwrap(engine.readHandIn(fromBase64Url(code)));
  if (handIn.assignment !== assignment.fingerprint) throw new Error(tr("standing.other_assignment"));
  const { student, saved } = handIn;
  const home = `assignment=${assignment.code}&hand-in=${code}`;
  const table = `assignment=${assignment.code}&mark`;

  if (task !== undefined) {
    const frame = taskFrame(page, assignment, task, home);
    const question = engine.openTask(task, student, saved[task] ?? new Uint8Array());
    const save = (typed: string[], chosen: number[]): Uint8Array => engine.writeProgress(0, false, typed, chosen);
    const answer = questionForm(page, question, { save, buttons: [] });
    answer.check();
    const whose = element("p", { className: "score" }, element("bdi", {}, student));
    return { ...frame, ...answer, content: [whose, ...answer.content, ...frame.content.slice(1)] };
  }

  function add(): void {
    collect(assignment, [{ code, source: "" }]);
    location.hash = table;
  }

  engine.showAssignment(true);
  const { marks } = engine.writeHandIn(student, saved);
  return {
    title: student,
    place: assignment.heading,
    back: link(tr("grades.back"), table),
    content: [
      element("p", { className: "score" }, tr("assignment.score", marks.filter(Boolean).length, marks.length)),
      taskList(page, assignment, marks, home),
      note(tr("assignment.reviewing")),
      isCollected(assignment, code) ? "" : button(tr("grades.collect"), add, "primary"),
    ],
  };
}
