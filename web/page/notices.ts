import { byId, element } from "./dom.ts";

let timer: ReturnType<typeof setTimeout> | undefined;
let halted = false;

export function dismissNotice(): void {
  byId("notice").replaceChildren();
}

/** A message over the foot of the page. It goes away on a click or, unless it is lasting, by itself. */
export function notify(words: string, lasting = false): void {
  byId("notice").replaceChildren(element("button", { type: "button", onclick: dismissNotice }, words));
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(dismissNotice, 3000 + 50 * words.length);
}

/** Replaces the canvas with the reason why the page cannot run. */
export function halt(...reason: (Node | string)[]): void {
  halted = true;
  dismissNotice();
  byId("stage").replaceChildren(element("p", { className: "halted", role: "alert" }, ...reason));
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const control of document.querySelectorAll<HTMLElement>("header > :not(h1)")) control.hidden = true;
}

export const isHalted = (): boolean => halted;
