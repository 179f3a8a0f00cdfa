// What the panel can show, and the few pieces that it is all built from.
import { element } from "../dom.ts";
import type { GivenFile } from "../drops.ts";

export type Child = Node | string;

export interface Screen {
  title: string;
  /** A small line above the title. */
  place?: string;
  /** The link in the panel's corner. */
  back?: HTMLElement;
  content: Child[];
  /** It needs more room than the plot does. */
  wide?: boolean;
  afterFrame?(): void;
  /** A point was clicked on the plot. */
  takePoint?(row: number): void;
  takeFiles?(files: GivenFile[]): void;
  leave?(): void;
}

export const button = (label: string, onclick: () => void, className = ""): HTMLButtonElement =>
  element("button", { type: "button", className, onclick }, label);

/** To another screen, by the fragment of its address. */
export const link = (label: string, fragment: string, className = ""): HTMLAnchorElement =>
  element("a", { href: `#${fragment}`, className }, label);

export const row = (...children: Child[]): HTMLElement => element("div", { className: "row" }, ...children);

export const labelled = (label: string, control: HTMLElement): HTMLElement =>
  element("label", { className: "field" }, element("span", {}, label), control);

export const card = (className: string, title: string, ...content: Child[]): HTMLElement =>
  element("div", { className: `card ${className}` }, element("h3", {}, title), ...content);

/** A tick, a cross or an empty ring, with words for a screen reader. */
export const badge = (state: "right" | "wrong" | "open", words: string): HTMLElement =>
  element("span", { className: `badge ${state}`, role: "img", ariaLabel: words });

/** A frame that scrolls sideways, and so must take the focus. */
export const scroller = (label: string, table: HTMLElement): HTMLElement =>
  element("div", { className: "scroller", role: "group", ariaLabel: label, tabIndex: 0 }, table);

export function form(submit: () => void, ...content: Child[]): HTMLFormElement {
  const made = element("form", {}, ...content);
  made.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return made;
}

export const submitButton = (label: string): HTMLButtonElement => element("button", { className: "primary" }, label);

/** Shows the address's screen afresh. */
export const redraw = (): boolean => dispatchEvent(new HashChangeEvent("hashchange"));
