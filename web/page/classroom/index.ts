// The panel beside the plot. Each of its screens has an address, so links, Back and reloading need no code of their own.
import { fetchAsset, fetchText } from "../assets.ts";
import { byId, element } from "../dom.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";
import { assignmentScreen } from "./assignment.ts";
import { contentsScreen } from "./contents.ts";
import { loadCourse, type Unit } from "./course.ts";
import type { Classroom } from "./door.ts";
import { editorScreen } from "./editor.ts";
import { exerciseScreen } from "./exercise.ts";
import { gradesScreen } from "./grades.ts";
import { lessonScreen } from "./lesson.ts";
import { assignmentOf, reviewScreen } from "./review.ts";
import { button, link, type Screen } from "./screen.ts";
import { openAssignment } from "./shelf.ts";
import { isLosingWork } from "./storage.ts";

function screenAt(page: Page, course: Unit[], fields: URLSearchParams): Screen {
  const value = (name: string): string => fields.get(name) ?? "";
  const index = (name: string): number | undefined => (fields.has(name) ? Number(value(name)) - 1 : undefined);
  if (fields.has("lesson")) return lessonScreen(page, course, value("lesson"), index("page") ?? 0);
  if (fields.has("exercise")) return exerciseScreen(page, course, value("exercise"));
  if (fields.has("write")) return editorScreen(page, value("write"));
  if (!fields.has("assignment") && !fields.has("hand-in")) return contentsScreen(page, course);
  const assignment = fields.has("assignment")
    ? openAssignment(page, value("assignment"))
    : assignmentOf(page, value("hand-in"));
  if (fields.has("hand-in")) return reviewScreen(page, assignment, value("hand-in"), index("task"));
  if (fields.has("mark")) return gradesScreen(page, assignment);
  return assignmentScreen(page, assignment, index("task"), fields.has("preview"));
}

function currentScreen(page: Page, course: Unit[]): Screen {
  try {
    return screenAt(page, course, new URLSearchParams(location.hash.slice(1)));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    page.engine.returnScene();
    const reason = element("p", { className: "card wrong", role: "alert" }, (error as Error).message);
    return { title: page.tr("classroom.not_opened"), content: [reason] };
  }
}

async function loadLooks(): Promise<void> {
  const [css, font] = await Promise.all([fetchText("classroom.css"), fetchAsset("maths.ttf")]);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  document.fonts.add(new FontFace("Maths", font));
}

export async function createClassroom(page: Page, close: () => void): Promise<Classroom> {
  const { engine, tr } = page;
  const [course] = await Promise.all([loadCourse(page), loadLooks()]);
  const corner = element("div");
  const body = element("div", { className: "sheet" });
  const warning = element("p", { className: "card wrong", role: "alert" }, tr("classroom.no_storage"));
  const folder = button("", () => fold(!body.hidden), "fold");
  const bar = element("div", { className: "bar" }, corner, folder, button(tr("classroom.leave"), close));
  const panel = element("aside", { id: "classroom", ariaLabel: tr("classroom.title") }, bar, body);
  const tabs = document.querySelectorAll<HTMLButtonElement>("[id^=view-]");
  let screen: Screen | undefined;

  /** On a phone the panel lies over the canvas's own, and folds away to show them. */
  function fold(folded: boolean): void {
    body.hidden = folded;
    const under = engine.showsPanels() ? "classroom.to_controls" : "classroom.to_plot";
    folder.textContent = tr(folded ? "classroom.to_text" : under);
    panel.classList.toggle("folded", folded);
  }

  function warnOfLoss(): void {
    if (isLosingWork() && !warning.isConnected) body.prepend(warning);
  }

  function changeTo(next: () => Screen | undefined): void {
    screen?.leave?.();
    screen = next();
    document.body.classList.toggle("learning", screen !== undefined);
    for (const tab of tabs) tab.disabled = engine.viewsAreFixed();
    page.wake();
  }

  function show(): void {
    changeTo(() => currentScreen(page, course));
    const { title, place, back = link(tr("classroom.home"), "learn"), content, wide = false } = screen as Screen;
    const heading = element("h2", { tabIndex: -1 }, title);
    corner.replaceChildren(back);
    body.replaceChildren(place ? element("p", { className: "place" }, place) : "", heading, ...content);
    panel.classList.toggle("wide", wide);
    panel.classList.toggle("covering", engine.showsPanels());
    fold(false);
    if (!panel.isConnected) byId("stage").before(panel);
    body.scrollTop = 0;
    heading.focus({ preventScroll: true });
  }

  function hide(): void {
    changeTo(() => void engine.returnScene());
    panel.remove();
  }

  for (const tab of tabs) tab.addEventListener("click", () => folder.offsetParent && fold(true));
  panel.addEventListener("input", warnOfLoss);
  page.afterFrame(warnOfLoss);
  page.afterFrame(() => screen?.afterFrame?.());
  page.onRequest("point", (row) => screen?.takePoint?.(Number(row)));
  return {
    show,
    hide,
    takeFiles(files): boolean {
      if (screen?.takeFiles) screen.takeFiles(files);
      else if (engine.viewsAreFixed()) notify(tr("classroom.no_files"));
      else return false;
      return true;
    },
  };
}
