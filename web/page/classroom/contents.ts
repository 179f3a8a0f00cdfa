// The panel's first screen.
import { element, note } from "../dom.ts";
import { type GivenFile, pickFiles } from "../drops.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";
import type { Unit } from "./course.ts";
import { draftKey } from "./editor.ts";
import { exerciseList } from "./exercise.ts";
import { isRead, ownLesson } from "./lesson.ts";
import { badge, button, link, row, type Screen } from "./screen.ts";
import { shelved } from "./shelf.ts";
import { keep, recall } from "./storage.ts";

const mostLessonBytes = 200_000;

async function openLessonFile({ engine, tr }: Page, { name, file }: GivenFile): Promise<void> {
  if (file.size > mostLessonBytes) return notify(tr("lesson.too_large", name, mostLessonBytes / 1000), true);
  // Text that has been through a word processor or a web page.
  const contents = (await file.text()).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const { error } = engine.readLesson(contents);
  if (error !== undefined) return notify(tr("classroom.failed", error), true);
  keep(ownLesson, contents);
  location.hash = `lesson=${ownLesson}`;
}

function unitEntry(page: Page, unit: Unit): HTMLElement {
  const entry = link(unit.title, `lesson=${unit.name}`);
  if (isRead(unit)) entry.append(badge("right", page.tr("classroom.done")));
  return element("li", {}, entry, unit.exercises.length > 0 ? exerciseList(page, unit.exercises) : "");
}

export function contentsScreen(page: Page, course: Unit[]): Screen {
  const { engine, tr } = page;
  engine.returnScene();
  const assignments = shelved(page).map(({ heading, code }) => element("li", {}, link(heading, `assignment=${code}`)));
  const shelf = [element("h3", {}, tr("classroom.assignments")), element("ul", { className: "list" }, ...assignments)];
  const draft = recall(draftKey);
  return {
    title: tr("classroom.course"),
    back: element("span"),
    content: [
      note(tr("classroom.intro")),
      element("ol", { className: "course" }, ...course.map((unit) => unitEntry(page, unit))),
      ...(assignments.length > 0 ? shelf : []),
      element("h3", {}, tr("classroom.for_teachers")),
      note(tr("classroom.teachers_intro")),
      row(
        link(tr("editor.open"), "write", "button"),
        draft ? link(tr("editor.resume"), `write=${draft}`, "button") : "",
        button(tr("lesson.open"), () => pickFiles(([file]) => file && openLessonFile(page, file))),
      ),
    ],
  };
}
