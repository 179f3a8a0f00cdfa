import { element } from "./dom.ts";
import type { Page } from "./page.ts";

/** A modal dialog under the message `titleKey`. It leaves the document when it closes. */
export function openDialog({ tr }: Page, titleKey: string, ...content: (Node | string)[]): HTMLDialogElement {
  const close = element("button", { type: "button", onclick: (): void => dialog.close() }, tr("dialog.close"));
  const title = element("div", { className: "dialog-title" }, element("h2", {}, tr(titleKey)), close);
  const dialog: HTMLDialogElement = element(
    "dialog",
    { ariaLabel: tr(titleKey), onclose: () => dialog.remove() },
    title,
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
