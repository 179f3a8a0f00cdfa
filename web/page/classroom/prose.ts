// Text with maths. It may come from anyone's link, so it is built node by node and never parsed as HTML.
import temml from "temml";
import { element } from "../dom.ts";
import type { Child } from "./screen.ts";

/** What only a lesson has: {figure} and [label](directions). */
export interface LiveParts {
  figure(name: string): Child;
  action(label: string, directions: string): Child;
}

const piece = /\\\$|\$((?:\\.|[^$\\])+)\$([.,;:?，。；：？]?)|\*\*(.+?)\*\*|\{(\w+)\}|\[([^\][]+)\]\(([^()]*)\)/gs;

function maths(tex: string): HTMLElement {
  const holder = element("span", { className: "maths" });
  try {
    // Without `trust`, Temml refuses the commands that link, load or style.
    temml.render(tex, holder, { trust: false, throwOnError: true, maxSize: [10, 100], maxExpand: 200 });
  } catch {
    return element("span", { className: "not-maths" }, `$${tex}$`);
  }
  // \ref and \label make these even so.
  for (const node of holder.querySelectorAll("[href], [id]")) {
    node.removeAttribute("href");
    node.removeAttribute("id");
  }
  return holder;
}

/** The name of a field or a column. Screen readers take no name from MathML, so they get it in words. */
export function symbol(tex: string): HTMLElement[] {
  const words = tex.replaceAll("\\|", "‖").replace(/\\;?|_/g, " ");
  return [Object.assign(maths(tex), { ariaHidden: "true" }), element("span", { className: "spoken" }, words)];
}

function pieceOf(
  [whole, tex, stop = "", bold, figure, label, directions = ""]: RegExpExecArray,
  live?: LiveParts,
): Child {
  // With its punctuation, which would otherwise begin the next line.
  if (tex) return element("span", { className: "maths" }, maths(tex), stop);
  if (bold) return element("strong", {}, ...inline(bold, live));
  if (figure && live) return live.figure(figure);
  if (label && live) return live.action(label, directions);
  return whole === "\\$" ? "$" : whole;
}

export function inline(words: string, live?: LiveParts): Child[] {
  const children: Child[] = [];
  let done = 0;
  for (const match of words.matchAll(piece)) {
    children.push(words.slice(done, match.index), pieceOf(match, live));
    done = match.index + match[0].length;
  }
  return [...children, words.slice(done)];
}

export const paragraph = (words: string, live?: LiveParts): HTMLElement => element("p", {}, ...inline(words, live));

/** A teacher's prompt, with its line breaks. */
export const prompt = (words: string): HTMLElement => element("div", { className: "prompt" }, ...inline(words));
