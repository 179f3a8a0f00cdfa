// An assignment as a student meets it: a name, the tasks, and the hand-in.
import { element, note } from "../dom.ts";
import { download } from "../download.ts";
import { toBase64Url } from "../links.ts";
import type { Page } from "../page.ts";
import { copyable, shareableLink } from "../share.ts";
import { prompt } from "./prose.ts";
import { questionForm } from "./question.ts";
import { badge, button, card, form, labelled, link, redraw, row, type Screen, submitButton } from "./screen.ts";
import { type Opened, shelve } from "./shelf.ts";
import { keep, keepBytes, recall, recallBytes } from "./storage.ts";

/** Three bytes each stay within limits::name. */
const longestName = 80;

/** One student at one assignment. */
interface Seat {
  assignment: Opened;
  /** The fragment of the assignment's first screen. */
  home: string;
  /** Where the name is kept. */
  nameKey: string;
  student: string;
  taskKey(task: number): string;
}

export function taskList({ tr }: Page, { tasks }: Opened, marks: boolean[], home: string): HTMLElement {
  const items = tasks.map((title, task) => {
    const entry = link(tr("assignment.task", task + 1, title), `${home}&task=${task + 1}`);
    entry.append(marks[task] ? badge("right", tr("grades.right")) : badge("open", tr("grades.wrong")));
    return element("li", {}, entry);
  });
  return element("ul", { className: "list" }, ...items);
}

/** What the screens of a task share, whether it is being answered or looked at. */
export function taskFrame({ tr }: Page, assignment: Opened, task: number, home: string): Screen {
  const { tasks, heading, goals } = assignment;
  const title = tasks[task];
  if (title === undefined) throw new Error(tr("classroom.missing"));
  const isLast = task + 1 === tasks.length;
  const onward = isLast
    ? link(tr("assignment.overview"), home, "button onward")
    : link(tr("assignment.next"), `${home}&task=${task + 2}`, "button onward");
  return {
    title,
    place: tr("assignment.place", heading, task + 1, tasks.length),
    back: link(tr("assignment.back"), home),
    content: [task < goals.length ? prompt(assignment.prompt) : "", row(onward)],
  };
}

function nameForm({ tr }: Page, { nameKey }: Seat, entered: () => void): HTMLElement {
  const name = element("input", { type: "text", required: true, maxLength: longestName, autocomplete: "name" });
  function start(): void {
    keep(nameKey, name.value.normalize("NFKC").replace(/\s+/g, " ").trim().slice(0, longestName));
    entered();
    redraw();
  }
  return form(
    start,
    labelled(tr("assignment.name"), name),
    note(tr("assignment.name_note")),
    submitButton(tr("assignment.start")),
  );
}

function overview(page: Page, seat: Seat): HTMLElement[] {
  const { engine, tr } = page;
  const { assignment, student } = seat;
  const standing = element("div");
  const result = element("div", { tabIndex: -1 });

  /** From what is stored now, as tasks may have been answered in other tabs. */
  function gatherAnswers(): Uint8Array {
    const saved = assignment.tasks.map((_, task) => recallBytes(seat.taskKey(task)));
    const { bytes, marks } = engine.writeHandIn(student, saved);
    const score = tr("assignment.score", marks.filter(Boolean).length, marks.length);
    standing.replaceChildren(
      element("p", { className: "score" }, element("bdi", {}, student), element("span", {}, score)),
      note(tr("assignment.open_a_task")),
      taskList(page, assignment, marks, seat.home),
    );
    return bytes;
  }

  function handIn(): void {
    const address = shareableLink(`#hand-in=${toBase64Url(gatherAnswers())}`);
    const fileName = `hand-in-${student.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`;
    const save = button(tr("assignment.save"), () => download(fileName, `${address}\n`));
    const field = copyable(page, "assignment.hand_in_link", address)[1];
    result.replaceChildren(card("attempt", tr("assignment.hand_in"), note(tr("assignment.hand_in_note")), field, save));
    result.focus();
  }

  function rename(): void {
    keep(seat.nameKey, "");
    redraw();
  }

  gatherAnswers();
  return [
    standing,
    row(button(tr("assignment.hand_in"), handIn, "primary"), button(tr("assignment.change_name"), rename)),
    result,
  ];
}

function taskScreen(page: Page, { assignment, home, student, taskKey }: Seat, task: number): Screen {
  const { engine, tr } = page;
  const frame = taskFrame(page, assignment, task, home);
  const question = engine.openTask(task, student, recallBytes(taskKey(task)));
  function save(typed: string[], chosen: number[]): Uint8Array {
    const progress = engine.writeProgress(0, false, typed, chosen);
    keepBytes(taskKey(task), progress);
    return progress;
  }
  function startOver(): void {
    keep(taskKey(task), "");
    redraw();
  }
  // A worked solution here would be the answer, so it is offered for other numbers.
  const name = engine.catalogue().exercises[assignment.exercises[task - assignment.goals.length] ?? -1];
  const practice = element("p", { className: "note", hidden: true });
  if (name) practice.append(link(tr("assignment.practise"), `exercise=${name}`));
  const marked = (right: boolean): boolean => practice.toggleAttribute("hidden", right);
  const answer = questionForm(page, question, { save, marked, buttons: [button(tr("question.again"), startOver)] });
  const [before = "", after = ""] = frame.content;
  return { ...frame, ...answer, content: [before, ...answer.content, practice, after] };
}

export function assignmentScreen(page: Page, assignment: Opened, task: number | undefined, preview: boolean): Screen {
  const { engine, tr } = page;
  const { code, fingerprint } = assignment;
  const nameKey = `name.${fingerprint}`;
  const student = recall(nameKey) ?? "";
  const seat: Seat = {
    assignment,
    home: `assignment=${code}${preview ? "&preview" : ""}`,
    nameKey,
    student,
    taskKey: (k) => `task.${fingerprint}.${k}.${engine.plainName(student)}`,
  };
  if (student && task !== undefined) return taskScreen(page, seat, task);

  engine.showAssignment(true);
  const work = student ? overview(page, seat) : [nameForm(page, seat, () => preview || shelve(code))];
  const forTeacher = element(
    "p",
    { className: "aside" },
    tr("classroom.for_teachers"),
    link(tr("assignment.mark"), `assignment=${code}&mark`),
    link(tr("assignment.edit"), `write=${code}`),
  );
  return {
    title: assignment.heading,
    place: tr(preview ? "assignment.previewing" : "assignment.untitled"),
    ...(preview ? { back: link(tr("assignment.back_to_editing"), `write=${code}`) } : {}),
    content: [prompt(assignment.prompt), ...(assignment.tasks.length > 0 ? work : []), preview ? "" : forTeacher],
  };
}
