// One page of a lesson: read, predict, try, and then the answer.
import { unwrap } from "../../library/engine.ts";
import { element } from "../dom.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";
import type { Unit } from "./course.ts";
import { blockKinds, type LessonPage } from "./engine.ts";
import { exerciseList } from "./exercise.ts";
import { inline, type LiveParts, paragraph } from "./prose.ts";
import { button, card, link, type Screen } from "./screen.ts";
import { keep, recall } from "./storage.ts";

/** The name of the lesson that was opened from a file. */
export const ownLesson = "from-file";

const doneKey = (unit: Unit, place: number): string => `lesson.${unit.name}.${place}`;
export const isRead = (unit: Unit): boolean => unit.pages.every((_, place) => recall(doneKey(unit, place)));

/** Each of these is revealed by the one before, so that nothing gives the answer away. */
function pageBody({ tr }: Page, { blocks }: LessonPage, live: LiveParts, finish: () => void): HTMLElement[] {
  const of = (...kinds: (typeof blockKinds)[number][]): LessonPage["blocks"] =>
    blocks.filter(({ kind }) => kinds.some((name) => name === blockKinds[kind]));
  const text = (kind: (typeof blockKinds)[number]): HTMLElement[] =>
    of(kind).map(({ words }) => paragraph(words, live));

  const choices = of("choice", "rightChoice");
  const right = of("rightChoice")[0];
  const radios = choices.map(() => element("input", { type: "radio", name: "prediction" }));
  const options = choices.map(({ words }, k) =>
    element("label", {}, radios[k] as HTMLElement, element("span", {}, ...inline(words))),
  );
  const group = element(
    "div",
    { className: "choices", role: "radiogroup", ariaLabel: tr("lesson.predict") },
    ...options,
  );
  const predict = card("predict", tr("lesson.predict"), ...text("predict"), group);
  const outcome = element("div", { tabIndex: -1 });

  function reveal(): void {
    const foreseen = choices[radios.findIndex((radio) => radio.checked)] === right;
    const answer = right && !foreseen ? [paragraph(tr("lesson.answer", right.words))] : [];
    const title = tr(right ? (foreseen ? "lesson.foreseen" : "lesson.surprise") : "lesson.outcome");
    outcome.append(card(foreseen ? "right" : "surprise", title, ...answer, ...text("outcome")));
    for (const radio of radios) radio.disabled = !radio.checked;
    revealer.remove();
    outcome.focus();
    finish();
  }

  const revealer = button(tr("lesson.reveal"), reveal, "primary");
  revealer.hidden = of("outcome").length === 0;
  const attempt = card("attempt", tr("lesson.try"), ...text("attempt"), revealer);
  predict.hidden = choices.length === 0;
  attempt.hidden = !predict.hidden || of("attempt", "outcome").length === 0;
  group.onchange = () => {
    attempt.hidden = false;
    attempt.scrollIntoView({ block: "nearest" });
  };
  return [...text("prose"), predict, attempt, outcome];
}

export function lessonScreen(page: Page, course: Unit[], name: string, place: number): Screen {
  const { engine, tr, wake } = page;
  const ownText = name === ownLesson && recall(ownLesson);
  const unit = ownText
    ? { name, exercises: [], ...unwrap(engine.readLesson(ownText)) }
    : course.find((each) => each.name === name);
  const shown = unit?.pages[place];
  if (!unit || !shown) throw new Error(tr("classroom.missing"));

  function reset(): void {
    unwrap(engine.showLessonPage(shown?.directions ?? "", shown?.shown ?? 0));
    wake();
  }
  reset();

  const figures: [name: string, node: HTMLElement][] = [];
  const live: LiveParts = {
    figure(figure: string): HTMLElement {
      const node = element("span", { className: "figure" }, engine.quote(figure));
      figures.push([figure, node]);
      return node;
    },
    action: (label, directions) =>
      button(
        label,
        () => {
          const { error } = engine.direct(directions);
          if (error !== undefined) notify(error);
          wake();
        },
        "action",
      ),
  };

  const to = (target: number): string => `lesson=${name}&page=${target + 1}`;
  const isLast = place + 1 === unit.pages.length;
  const nextUnit = ownText ? undefined : course[course.indexOf(unit) + 1];
  const ways = [button(tr("lesson.reset"), reset)] as HTMLElement[];
  if (place > 0) ways.unshift(link(tr("lesson.previous"), to(place - 1), "button"));
  if (!isLast) ways.push(link(tr("lesson.next"), to(place + 1), "button onward"));
  else if (nextUnit) ways.push(link(tr("lesson.next_lesson"), `lesson=${nextUnit.name}`, "button onward"));
  const practice = [element("h3", {}, tr("lesson.practise")), exerciseList(page, unit.exercises)];

  return {
    title: shown.title,
    place: tr("lesson.place", unit.title, place + 1, unit.pages.length),
    content: [
      ...pageBody(page, shown, live, () => keep(doneKey(unit, place), "done")),
      ...(isLast && unit.exercises.length > 0 ? practice : []),
      element("div", { className: "row pinned" }, ...ways),
    ],
    afterFrame(): void {
      for (const [figure, node] of figures) {
        const value = engine.quote(figure);
        if (node.textContent !== value) node.textContent = value;
      }
    },
  };
}
