// The form of one question, be it an exercise, a task of an assignment or a task of somebody's hand-in.
import { element, note } from "../dom.ts";
import type { Page } from "../page.ts";
import { forms, type Question } from "./engine.ts";
import { paragraph, symbol } from "./prose.ts";
import { button, type Child, form, row, type Screen, scroller, submitButton } from "./screen.ts";

/** Four bytes each stay within limits::typed. */
const mostTyped = 30;

export interface Sitting {
  /** Stores the answer as it now stands, and returns it as progress. */
  save(typed: string[], chosen: number[]): Uint8Array;
  marked?(right: boolean): void;
  /** Beside Check. */
  buttons: Child[];
}

export interface QuestionForm extends Pick<Screen, "content" | "afterFrame" | "takePoint"> {
  check(): void;
}

function givens({ tr }: Page, [head, ...rows]: string[][]): HTMLElement[] {
  if (!head) return [];
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head.map((tex) => element("th", { scope: "col" }, ...symbol(tex))))),
    element("tbody", {}, ...rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))))),
  );
  return [scroller(tr("question.givens"), table)];
}

export function questionForm(page: Page, question: Question, sitting: Sitting): QuestionForm {
  const { engine, tr, wake } = page;
  const kind = forms[question.form];
  const chosen = new Set(question.chosen);
  const verdict = element("div", { role: "status" });
  const inputs = question.fields.map((_, k) =>
    element("input", {
      type: "text",
      value: question.typed[k] ?? "",
      maxLength: mostTyped,
      autocomplete: "off",
      spellcheck: false,
      oninput: changed,
    }),
  );
  const points = Array.from({ length: kind === "points" ? question.points : 0 }, (_, k) =>
    Object.assign(
      button(String(k), () => takePoint(k)),
      { ariaLabel: tr("question.point", k) },
    ),
  );

  const save = (): Uint8Array =>
    sitting.save(
      inputs.map((input) => input.value),
      [...chosen].sort((first, second) => first - second),
    );

  function changed(): void {
    verdict.replaceChildren();
    save();
  }

  function showChosen(): void {
    for (const [k, point] of points.entries()) point.ariaPressed = String(chosen.has(k));
    engine.markPoints([...chosen]);
    wake();
  }

  function takePoint(k: number): void {
    if (kind !== "points") return;
    if (!chosen.delete(k)) chosen.add(k);
    showChosen();
    changed();
  }

  let revision = engine.revision();

  function check(): void {
    revision = engine.revision();
    const { right, remark } = engine.checkAnswer(save());
    verdict.replaceChildren(element("div", { className: `card ${right ? "right" : "wrong"}` }, paragraph(remark)));
    sitting.marked?.(right);
    verdict.scrollIntoView({ block: "nearest" });
  }

  function afterFrame(): void {
    if (kind !== "scene" || revision === engine.revision()) return;
    revision = engine.revision();
    changed();
  }

  const fields = question.fields.map((tex, k) =>
    element("label", {}, ...symbol(tex.endsWith("\\to") ? tex : `${tex} =`), inputs[k] as HTMLElement),
  );
  const answer = {
    numbers: [element("div", { className: "answers" }, ...fields), note(tr("question.precision"))],
    points: [note(tr("question.points")), element("div", { className: "row points" }, ...points)],
    scene: [],
  }[kind ?? "scene"];
  showChosen();
  const whole = form(check, ...answer, row(submitButton(tr("question.check")), ...sitting.buttons), verdict);
  return {
    content: [paragraph(question.prompt), ...givens(page, question.table), whole],
    afterFrame,
    takePoint,
    check,
  };
}
