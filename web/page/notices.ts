import { byId, element } from "./dom.ts";

let timer: ReturnType<typeof setTimeout> | undefined;

/** A message over the foot of the page. It goes away on a click or, unless it is lasting, by itself. */
export function notify(words: string, lasting = false): void {
  const place = byId("notice");
  const dismiss = (): void => place.replaceChildren();
  place.replaceChildren(element("button", { type: "button", onclick: dismiss }, words));
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(dismiss, 3000 + 50 * words.length);
}

/** Replaces the canvas with the reason why the page cannot run. */
export function halt(words: string): void {
  byId("stage").replaceChildren(element("p", { className: "halted", role: "alert" }, words));
}
