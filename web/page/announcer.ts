// Tells a screen reader the results that have changed: all at once, and only when the page has come to rest.
import { byId } from "./dom.ts";
import type { Page } from "./page.ts";

const pause = 500;

export function announceResults({ afterFrame }: Page): void {
  let told: Set<string | null> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pressed = false;

  function tell(): void {
    if (pressed) return;
    const results = Array.from(document.querySelectorAll("#controls > .result"), (node) => node.textContent);
    const news = results.filter((words) => told && !told.has(words));
    told = new Set(results);
    if (news.length > 0) byId("announcer").textContent = news.join("\n");
  }

  function postpone(): void {
    clearTimeout(timer);
    timer = setTimeout(tell, told ? pause : 0);
  }

  afterFrame(postpone);
  for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
    byId("canvas").addEventListener(name, () => {
      pressed = name === "pointerdown";
    });
  }
}
