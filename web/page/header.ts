// The tabs, and the actions. Those that do not fit, and the minor ones, are in a menu.
import { byId, element } from "./dom.ts";
import type { Page } from "./page.ts";

/** From left to right, which is also the order in which they give way. */
const actions: HTMLElement[] = [];

function fit(): void {
  const bar = byId("actions");
  const header = bar.parentElement as HTMLElement;
  const overflows = (): boolean => header.scrollWidth > header.clientWidth;
  header.classList.remove("tight");
  bar.append(...actions);
  const firstMinor = byId("menu").firstChild;
  for (const action of actions) if (overflows()) byId("menu").insertBefore(action, firstMinor);
  header.classList.toggle("tight", overflows());
}

function actionButton({ tr }: Page, key: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", id: key, onclick }, tr(key));
}

/** A button in the header, before those already there. Its label is the message `key`. */
export function addAction(page: Page, key: string, onclick: () => void): HTMLButtonElement {
  const button = actionButton(page, key, onclick);
  actions.unshift(button);
  fit();
  return button;
}

/** A button at the end of the header's menu. */
export function addMinorAction(page: Page, key: string, onclick: () => void): HTMLButtonElement {
  return byId("menu").appendChild(actionButton(page, key, onclick));
}

function buildTabs({ engine, tr, wake, afterFrame }: Page): void {
  const tabs = engine.viewNames().map((name, view) => {
    const onclick = (): void => {
      engine.showView(view);
      wake();
    };
    return element("button", { type: "button", id: `view-${name}`, onclick }, tr(`view.${name}`));
  });
  byId("views").append(...tabs);
  afterFrame(() => {
    for (const [view, tab] of tabs.entries()) tab.ariaCurrent = view === engine.view() ? "page" : null;
  });
}

function buildMenu({ tr }: Page): void {
  const [more, menu] = [byId("more"), byId("menu")];
  function show(open: boolean): void {
    menu.hidden = !open;
    more.ariaExpanded = String(open);
  }
  function leave(): void {
    show(false);
    more.focus();
  }
  Object.assign(more, { hidden: false, ariaLabel: tr("header.more"), onclick: () => show(Boolean(menu.hidden)) });
  // Before the action runs, so that a dialog has somewhere to hand the focus back to.
  menu.addEventListener("click", leave, { capture: true });
  addEventListener("keydown", (event) => event.key === "Escape" && !menu.hidden && leave());
  for (const name of ["pointerdown", "focusin"]) {
    addEventListener(name, ({ target }) => {
      if (target !== more && !menu.contains(target as Node)) show(false);
    });
  }
}

export function buildHeader(page: Page): void {
  buildTabs(page);
  buildMenu(page);
  addEventListener("resize", fit);
  new MutationObserver(fit).observe(byId("views"), { childList: true });
  new MutationObserver(fit).observe(document.body, { attributeFilter: ["class"] });
}
