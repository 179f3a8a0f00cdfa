// Buttons for the arrow keys, plus and minus, so that whatever is dragged or pinched can also be done by single taps.
import { byId, element } from "./dom.ts";
import { addMinorAction } from "./header.ts";
import type { Page } from "./page.ts";

const keys = [
  ["ArrowLeft", "←", "keypad.left"],
  ["ArrowUp", "↑", "keypad.up"],
  ["ArrowDown", "↓", "keypad.down"],
  ["ArrowRight", "→", "keypad.right"],
  ["+", "+", "keypad.in"],
  ["-", "−", "keypad.out"],
] as const;

export function offerKeypad(page: Page): void {
  const layer = byId("controls");
  let touched: HTMLElement | undefined;
  layer.addEventListener("focusin", ({ target }) => {
    if ((target as HTMLElement).role === "application") touched = target as HTMLElement;
  });

  /** To the surface that was touched last, or else to the plot, which comes after its handles. */
  function press(key: string): void {
    const surface = touched?.isConnected ? touched : [...layer.querySelectorAll("[role=application]")].at(-1);
    surface?.dispatchEvent(new KeyboardEvent("keydown", { key }));
  }

  const buttons = keys.map(([key, sign, label]) =>
    element("button", { type: "button", id: label, ariaLabel: page.tr(label), onclick: () => press(key) }, sign),
  );
  const title = page.tr("keypad.title");
  const keypad = element("section", { id: "keypad", ariaLabel: title, hidden: true }, ...buttons);
  byId("announcer").before(keypad);
  const toggle = addMinorAction(page, "keypad.title", () => {
    toggle.ariaPressed = String(keypad.hidden);
    keypad.hidden = !keypad.hidden;
  });
  toggle.ariaPressed = "false";
}
