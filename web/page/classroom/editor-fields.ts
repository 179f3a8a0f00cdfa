// The editor's three lists. Each writes straight into the draft.
import { element } from "../dom.ts";
import { type Entry, menu } from "../import/menu.ts";
import type { Page } from "../page.ts";
import type { Draft, Goal } from "./engine.ts";
import { button } from "./screen.ts";

type Access = "shown" | "locked" | "hidden";

export function partFields({ engine, tr }: Page, draft: Draft): HTMLElement {
  const { parts, settings } = engine.catalogue();
  const rows = parts.map((name, part) => {
    const bit = 1 << part;
    const offered: Access[] = part < settings ? ["shown", "locked", "hidden"] : ["shown", "hidden"];
    const current: Access = draft.hidden & bit ? "hidden" : draft.locked & bit ? "locked" : "shown";
    const entries = offered.map((access): Entry<Access> => [access, tr(`editor.${access}`)]);
    const select = menu(`part-${name}`, entries, current, (access) => {
      draft.hidden = (draft.hidden & ~bit) | (access === "hidden" ? bit : 0);
      draft.locked = (draft.locked & ~bit) | (access === "locked" ? bit : 0);
    });
    return element("div", {}, element("label", { htmlFor: select.id }, tr(`part.${name}`)), select);
  });
  return element("div", { className: "parts" }, ...rows);
}

export function exerciseFields({ engine, tr }: Page, draft: Draft): HTMLElement {
  const boxes = engine.catalogue().exercises.map((name, exercise) => {
    const box = element("input", { type: "checkbox", checked: draft.exercises.includes(exercise) });
    box.onchange = () => {
      const others = draft.exercises.filter((other) => other !== exercise);
      draft.exercises = box.checked ? [...others, exercise] : others;
    };
    return element("label", {}, box, tr(`exercise.${name}.title`));
  });
  return element("div", { className: "choices" }, ...boxes);
}

/** `refresh` brings each goal's present value up to date. */
export function goalFields(page: Page, draft: Draft, changed: () => void): [list: HTMLElement, refresh: () => void] {
  const { engine, tr } = page;
  const { figures } = engine.catalogue();
  const refreshers = new Map<Goal, () => void>();
  let made = 0;

  function goalRow(goal: Goal): HTMLElement {
    const id = `goal-${made++}`;
    const names = figures.map((name, figure): Entry<number> => [figure, tr(`figure.${name}`)]);
    const figure = menu(`${id}-figure`, names, goal.figure, (picked) => {
      goal.figure = picked;
      if (!/mistakes|error/.test(figures[picked] ?? "")) return;
      // Nobody sets a goal of many errors.
      goal.atLeast = false;
      relation.selectedIndex = 1;
    });
    const relations = [true, false].map((more): Entry<boolean> => [more, tr(`editor.at_${more ? "least" : "most"}`)]);
    const relation = menu(`${id}-relation`, relations, goal.atLeast, (atLeast) => Object.assign(goal, { atLeast }));
    const value = element("input", { type: "text", value: goal.value, maxLength: 30, ariaLabel: tr("editor.value") });
    value.oninput = () => Object.assign(goal, { value: value.value });
    figure.ariaLabel = tr("editor.figure");
    relation.ariaLabel = tr("editor.relation");
    const now = element("span", { className: "note" });
    refreshers.set(goal, () => now.replaceChildren(tr("editor.now", engine.quote(figures[goal.figure] ?? ""))));
    const remove = button(tr("editor.remove"), () => {
      draft.goals.splice(draft.goals.indexOf(goal), 1);
      refreshers.delete(goal);
      whole.remove();
      adder.focus();
      changed();
    });
    const whole = element("div", { className: "card goal" }, figure, relation, value, now, remove);
    return whole;
  }

  const adder = button(tr("editor.add_goal"), () => {
    const goal = { figure: 0, atLeast: true, value: "1" };
    draft.goals.push(goal);
    const added = goalRow(goal);
    adder.before(added);
    added.querySelector("select")?.focus();
    changed();
  });
  const refresh = (): void => {
    for (const refresher of refreshers.values()) refresher();
  };
  return [element("div", {}, ...draft.goals.map(goalRow), adder), refresh];
}
