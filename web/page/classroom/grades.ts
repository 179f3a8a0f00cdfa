// The teacher's table. The browser keeps the hand-ins themselves, and never their marks.
import { element } from "../dom.ts";
import { download } from "../download.ts";
import { type GivenFile, pickFiles } from "../drops.ts";
import { fromBase64Url } from "../links.ts";
import type { Page } from "../page.ts";
import type { GradeRow } from "./engine.ts";
import { badge, button, form, labelled, link, redraw, row, type Screen, scroller, submitButton } from "./screen.ts";
import { type Opened, shelve } from "./shelf.ts";
import { keepLines, recallLines } from "./storage.ts";

/** A larger file is listed as damaged, unread. */
const mostFileBytes = 20_000_000;
const millisecondsPerSlice = 15;

interface HandIn {
  code: string;
  /** What to call it if it cannot be read. */
  source: string;
}

const keyOf = ({ fingerprint }: Opened): string => `hand-ins.${fingerprint}`;

function collected(assignment: Opened): HandIn[] {
  return recallLines(keyOf(assignment)).map((line) => {
    const [code = "", ...source] = line.split(" ");
    return { code, source: source.join(" ") };
  });
}

export const isCollected = (assignment: Opened, code: string): boolean =>
  collected(assignment).some((handIn) => handIn.code === code);

export function collect(assignment: Opened, more: HandIn[]): void {
  const lines = more.map(({ code, source }) => `${code} ${source.replace(/\s/g, " ")}`);
  keepLines(keyOf(assignment), [...recallLines(keyOf(assignment)), ...lines]);
}

const codesIn = (text: string): string[] => Array.from(text.matchAll(/#hand-in=([\w-]*)/g), ([, code = ""]) => code);

async function handInsOf({ name, file }: GivenFile): Promise<HandIn[]> {
  const codes = codesIn(file.size > mostFileBytes ? "" : await file.text().catch(() => ""));
  return (codes.length > 0 ? codes : [""]).map((code) => ({ code, source: name }));
}

function tableRow({ tr }: Page, { code, tasks }: Opened, handIn: HandIn, grade: GradeRow): HTMLElement {
  const { student, marked, marks } = grade;
  const name = marked ? link(student || "–", `assignment=${code}&hand-in=${handIn.code}`) : student;
  const mark = (right: boolean): HTMLElement =>
    badge(right ? "right" : "wrong", tr(`grades.${right ? "right" : "wrong"}`));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, element("bdi", {}, name), element("div", { className: "remark" }, grade.note)),
    element("td", {}, marked ? `${marks.filter(Boolean).length} / ${marks.length}` : ""),
    ...tasks.map((_, task) => element("td", {}, marked ? mark(marks[task] === true) : "")),
  );
}

function tableHead({ tr }: Page, { tasks }: Opened): HTMLElement {
  const heads = [tr("grades.student"), tr("grades.score"), ...tasks.map((_, task) => `${task + 1}`)];
  return element("thead", {}, element("tr", {}, ...heads.map((words) => element("th", { scope: "col" }, words))));
}

/** The rows that the engine's gradebook holds, so that coming back from a student's work marks nothing twice. */
const book = { assignment: "", handIns: [] as { code: string; marks: boolean[] }[], rows: element("tbody") };

/** Starts the book anew unless it holds the first of these. Another tab may have emptied the table. */
function alignBook({ engine }: Page, { code }: Opened, all: HandIn[]): void {
  if (book.assignment === code && book.handIns.every((marked, k) => marked.code === all[k]?.code)) return;
  engine.clearGrades();
  Object.assign(book, { assignment: code, handIns: [] });
  book.rows.replaceChildren();
}

function totalsRow({ tr }: Page, { tasks }: Opened): HTMLElement {
  const totals = tasks.map((_, task) => element("td", {}, `${book.handIns.filter(({ marks }) => marks[task]).length}`));
  return element("tr", {}, element("th", { scope: "row" }, tr("grades.totals")), element("td"), ...totals);
}

export function gradesScreen(page: Page, assignment: Opened): Screen {
  const { engine, tr } = page;
  shelve(assignment.code);
  engine.showAssignment(false);
  const { rows } = book;
  const foot = element("tfoot");
  const status = element("p", { className: "note", role: "status" });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function markSome(): void {
    clearTimeout(timer);
    const all = collected(assignment);
    alignBook(page, assignment, all);
    const until = performance.now() + millisecondsPerSlice;
    for (const handIn of all.slice(rows.childElementCount)) {
      if (performance.now() > until) break;
      const grade = engine.grade(fromBase64Url(handIn.code), handIn.source);
      rows.append(tableRow(page, assignment, handIn, grade));
      book.handIns.push({ code: handIn.code, marks: grade.marks });
    }
    foot.replaceChildren(totalsRow(page, assignment));
    const finished = rows.childElementCount >= all.length;
    results.hidden = all.length === 0;
    csv.disabled = !finished;
    status.textContent = finished ? (results.hidden ? "" : tr("grades.count", all.length)) : tr("grades.marking");
    if (!finished) timer = setTimeout(markSome);
  }

  function addPasted(): void {
    const codes = codesIn(pasted.value);
    if (codes.length === 0) {
      status.textContent = tr("grades.none");
      return;
    }
    const before = collected(assignment).length;
    pasted.value = "";
    collect(
      assignment,
      codes.map((code, k) => ({ code, source: tr("grades.pasted", before + k + 1) })),
    );
    markSome();
  }

  async function takeFiles(files: GivenFile[]): Promise<void> {
    collect(assignment, (await Promise.all(files.map(handInsOf))).flat());
    if (status.isConnected) markSome();
  }

  function clear(): void {
    if (!confirm(tr("grades.clear_really"))) return;
    keepLines(keyOf(assignment), []);
    redraw();
  }

  const pasted = element("textarea", { rows: 3, spellcheck: false });
  const csv = button(tr("grades.csv"), () => download("marks.csv", engine.gradesCsv()), "primary");
  const results = element(
    "div",
    {},
    row(csv, button(tr("grades.clear"), clear)),
    scroller(tr("assignment.mark"), element("table", { className: "grades" }, tableHead(page, assignment), rows, foot)),
    element("ol", { className: "note key" }, ...assignment.tasks.map((title) => element("li", {}, title))),
  );
  markSome();
  const buttons = row(
    submitButton(tr("grades.add")),
    button(tr("grades.files"), () => pickFiles(takeFiles)),
  );
  return {
    title: tr("assignment.mark"),
    place: assignment.heading,
    back: link(tr("grades.back_to_assignment"), `assignment=${assignment.code}`),
    wide: true,
    content: [form(addPasted, labelled(tr("grades.paste"), pasted), buttons), status, results],
    takeFiles,
    leave: () => clearTimeout(timer),
  };
}
