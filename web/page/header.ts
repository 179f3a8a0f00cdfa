import { byId, element } from "./dom.ts";
import { offerFileForLargeScene } from "./large-scenes.ts";
import { sceneLink } from "./links.ts";
import { notify } from "./notices.ts";
import type { Page } from "./page.ts";

async function share(page: Page): Promise<void> {
  if (offerFileForLargeScene(page)) return;
  try {
    await navigator.clipboard.writeText(sceneLink(page));
    notify(page.tr("share.copied"));
  } catch {
    notify(page.tr("share.copy_yourself"), true);
  }
}

/** A button in the header, before those already there. Its label is the message `key`. */
export function addAction(page: Page, key: string, onclick: () => void): void {
  byId("actions").prepend(element("button", { type: "button", id: key, onclick }, page.tr(key)));
}

export function buildHeader(page: Page): void {
  const { engine, tr } = page;
  const tabs = engine.viewNames().map((name, view) => {
    const onclick = (): void => {
      engine.showView(view);
      page.wake();
    };
    return element("button", { type: "button", id: `view-${name}`, onclick }, tr(`view.${name}`));
  });
  byId("views").append(...tabs);
  page.afterFrame(() => {
    for (const [view, tab] of tabs.entries()) tab.ariaCurrent = view === engine.view() ? "page" : null;
  });

  byId("actions").append(
    element("a", { href: "notices.txt", className: "minor" }, tr("header.credits")),
    element(
      "button",
      { type: "button", id: "share", className: "primary", onclick: () => share(page) },
      tr("header.share"),
    ),
  );
}

export function listenForShortcuts({ engine, wake }: Page): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const typing = (event.target as Element).matches("input[type=text], textarea, dialog *");
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    engine.command(key === "y" || event.shiftKey ? "bar.redo" : "bar.undo", "");
    wake();
  });
}
