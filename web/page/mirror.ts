// Keeps a real HTML control, invisible, over each control that the canvas draws: see src/ui/kit/controls.hpp.
import { byId, element } from "./dom.ts";
import type { Control } from "./engine.ts";
import type { Page } from "./page.ts";

type Send = (command: string) => void;

interface Kind {
  create(send: Send): HTMLElement;
  update(node: never, control: Control): void;
}

function setText(node: HTMLElement, { label, value }: Control): void {
  const words = label && value ? `${label}: ${value}` : label || value;
  if (node.textContent !== words) node.textContent = words;
}

const createButton = (send: Send): HTMLElement => element("button", { type: "button", onclick: () => send("") });

/** In the order of Control::Kind. */
const kinds: Kind[] = [
  { create: () => element("h2"), update: setText },
  { create: () => element("p"), update: setText },
  { create: () => element("p", { role: "status" }), update: setText },
  { create: createButton, update: setText },
  {
    create: createButton,
    update(node: HTMLButtonElement, control: Control): void {
      setText(node, control);
      node.ariaPressed = String(control.position === 1);
    },
  },
  {
    create(send: Send): HTMLElement {
      const node = element("input", { type: "range", oninput: () => send(node.value) });
      return node;
    },
    update(node: HTMLInputElement, { label, value, position, notches }: Control): void {
      Object.assign(node, { ariaLabel: label, ariaValueText: value, max: notches, value: position });
    },
  },
  {
    create(send: Send): HTMLElement {
      const node = element("input", { type: "text", autocomplete: "off", enterKeyHint: "done", spellcheck: false });
      node.onfocus = () => node.select();
      node.onchange = () => send(node.value);
      node.onblur = () => Object.assign(node, { value: node.defaultValue });
      node.onkeydown = (event) => {
        if (event.key === "Escape") node.value = node.defaultValue;
      };
      return node;
    },
    update(node: HTMLInputElement, { label, value }: Control): void {
      node.ariaLabel = label;
      if (node.defaultValue !== value) node.value = node.defaultValue = value;
    },
  },
  {
    create(send: Send): HTMLElement {
      const node = element("select", { onchange: () => send(String(node.selectedIndex)) });
      return node;
    },
    update(node: HTMLSelectElement, { label, options, position }: Control): void {
      const same = node.length === options.length && options.every((words, k) => node.item(k)?.text === words);
      if (!same) node.replaceChildren(...options.map((words) => element("option", {}, words)));
      Object.assign(node, { ariaLabel: label, selectedIndex: position });
    },
  },
  {
    create(send: Send): HTMLElement {
      const node = element("div", { role: "application", tabIndex: 0 });
      node.onkeydown = (event) => {
        if (event.key === "Tab" || /^F\d/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        send(event.key);
      };
      return node;
    },
    update: (node: HTMLElement, { label }: Control) => Object.assign(node, { ariaLabel: label }),
  },
];

export function mirrorControls({ engine, canvas, wake, afterFrame }: Page): void {
  const layer = byId("controls");
  let controls: Control[] = [];
  let nodes = new Map<string, HTMLElement>();
  const keyOf = ({ kind, id }: Control): string => `${kind} ${id}`;

  function create({ kind, id }: Control): HTMLElement {
    const node = (kinds[kind] as Kind).create((command) => {
      engine.command(id, command);
      wake();
    });
    node.dataset.control = id;
    node.addEventListener("focus", () => {
      if (node.matches(":focus-visible")) engine.reveal(id);
      wake();
    });
    return node;
  }

  function update(node: HTMLElement, control: Control): void {
    (kinds[control.kind] as Kind).update(node as never, control);
    const [left, top, width, height] = Array.from(control.box, (length) => `${length}px`);
    Object.assign(node.style, { left, top, width, height });
    // Not `disabled`, which would drop the focus when Undo runs out.
    node.ariaDisabled = control.enabled ? null : "true";
  }

  afterFrame(() => {
    const changes = engine.changedControls();
    if (!changes) return;
    controls = changes.map((change, k) => change ?? (controls[k] as Control));
    const before = nodes;
    nodes = new Map(controls.map((control) => [keyOf(control), before.get(keyOf(control)) ?? create(control)]));
    for (const [key, node] of before) if (!nodes.has(key)) node.remove();
    for (const change of changes) if (change) update(nodes.get(keyOf(change)) as HTMLElement, change);
    // Only nodes that are out of place move, as moving one takes its focus away.
    let place = layer.firstChild;
    for (const node of nodes.values()) {
      if (node === place) place = node.nextSibling;
      else layer.insertBefore(node, place);
    }
  });

  // A click on the plot gives it the keys, as a click on any other control would.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const surface = layer.querySelector<HTMLElement>("[role=application]");
    layer.classList.add("pointed");
    if (surface) surface.focus({ preventScroll: true });
    else (document.activeElement as HTMLElement | null)?.blur();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab") layer.classList.remove("pointed");
  });
}
