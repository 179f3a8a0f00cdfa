// The actions that belong to the page as a whole.
import { fetchText } from "./assets.ts";
import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { addAction, addMinorAction } from "./header.ts";
import { offerKeypad } from "./keypad.ts";
import { otherLanguage, switchLanguage } from "./language.ts";
import { notify } from "./notices.ts";
import { keepOption, options } from "./options.ts";
import type { Page } from "./page.ts";
import { openShareDialog } from "./share.ts";
import { openShortcuts } from "./shortcuts.ts";

function addPresentation(page: Page): void {
  function present(on: boolean): void {
    document.body.classList.toggle("presenting", on);
    button.ariaPressed = String(on);
  }
  const button = addMinorAction(page, "header.present", () => {
    const on = button.ariaPressed !== "true";
    present(on);
    keepOption("present", on ? "" : null);
  });
  present(options.presenting);
}

function openCredits(page: Page): void {
  fetchText("notices.txt").then(
    (words) => openDialog(page, "header.credits", element("pre", { className: "credits", lang: "en" }, words)),
    () => notify(page.tr("start.download_failed"), true),
  );
}

export function addPageActions(page: Page): void {
  addAction(page, "header.share", () => openShareDialog(page)).className = "primary";
  addAction(page, "header.language", switchLanguage).lang = otherLanguage;
  addPresentation(page);
  offerKeypad(page);
  addMinorAction(page, "keys.title", () => openShortcuts(page));
  addMinorAction(page, "header.credits", () => openCredits(page));
}
