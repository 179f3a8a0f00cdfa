// An exercise for practice: with a hint after a wrong answer, then the solution, and new numbers at will.
import { element } from "../dom.ts";
import type { Page } from "../page.ts";
import type { Unit } from "./course.ts";
import { paragraph } from "./prose.ts";
import { questionForm } from "./question.ts";
import { badge, button, card, link, redraw, row, type Screen } from "./screen.ts";
import { keepBytes, recallBytes } from "./storage.ts";

const keyOf = (name: string): string => `exercise.${name}`;
const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

function standing({ engine }: Page, name: string): { seed: number; solved: boolean } {
  const read = engine.readProgress(recallBytes(keyOf(name)));
  return read.error === undefined ? read.value : { seed: randomSeed(), solved: false };
}

export function exerciseList(page: Page, names: string[]): HTMLElement {
  const items = names.map((name) => {
    const entry = link(page.tr(`exercise.${name}.title`), `exercise=${name}`);
    if (standing(page, name).solved) entry.append(badge("right", page.tr("classroom.done")));
    return element("li", {}, entry);
  });
  return element("ul", { className: "chips" }, ...items);
}

export function exerciseScreen(page: Page, course: Unit[], name: string): Screen {
  const { engine, tr } = page;
  const exercise = engine.catalogue().exercises.indexOf(name);
  if (exercise < 0) throw new Error(tr("classroom.missing"));
  const { seed, solved: solvedBefore } = standing(page, name);
  let solved = solvedBefore;
  const question = engine.openExercise(exercise, seed, recallBytes(keyOf(name)));
  /** What follows the solution is not the student's own work, so it is not kept. */
  let givenAway = false;
  let last: [typed: string[], chosen: number[]] = [question.typed, [...question.chosen]];

  function save(...answer: typeof last): Uint8Array {
    last = answer;
    const progress = engine.writeProgress(seed, solved, ...answer);
    if (!givenAway) keepBytes(keyOf(name), progress);
    return progress;
  }

  function marked(right: boolean): void {
    solved ||= right && !givenAway;
    save(...last);
    revealer.hidden = false;
  }

  const drawAnew = (): void => keepBytes(keyOf(name), engine.blankProgress(randomSeed(), solved));

  function reveal(): void {
    givenAway = true;
    drawAnew(); // for the next visit
    engine.showSolution();
    page.wake();
    solution.replaceChildren(card("attempt", tr("question.solution"), paragraph(question.solution)));
    solution.focus();
  }

  function renew(): void {
    drawAnew();
    redraw();
  }

  const revealer = Object.assign(button(tr("question.show_solution"), reveal), { hidden: true });
  const solution = element("div", { tabIndex: -1 }, revealer);
  const form = questionForm(page, question, { save, marked, buttons: [button(tr("question.new_numbers"), renew)] });
  // So that a reload keeps these numbers.
  save(...last);

  const unit = course.find(({ exercises }) => exercises.includes(name));
  const order = course.flatMap(({ exercises }) => exercises);
  const next = order[order.indexOf(name) + 1];
  const ways = [
    ...(unit ? [link(tr("question.lesson"), `lesson=${unit.name}`, "button")] : []),
    ...(next ? [link(tr("question.next"), `exercise=${next}`, "button onward")] : []),
  ];
  return {
    ...form,
    title: tr(`exercise.${name}.title`),
    place: tr("question.place", order.indexOf(name) + 1, order.length),
    content: [...form.content, solution, row(...ways)],
  };
}
