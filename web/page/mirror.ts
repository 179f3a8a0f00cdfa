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

/** A part of the canvas that is sent the keys pressed on it. */
function takingKeys(role: string): Kind {
  return {
    create(send: Send): HTMLElement {
      const node = element("div", { role, tabIndex: 0 });
      node.onkeydown = (event) => {
        if (event.key === "Tab" || /^F\d/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        send(event.key.length === 1 ? event.key.toLowerCase() : event.key);
      };
      return node;
    },
    update: (node: HTMLElement, { label }: Control) => Object.assign(node, { ariaLabel: label }),
  };
}

/** In the order of Control::Kind. */
const kinds: Kind[] = [
  { create: () => element("h2"), update: setText },
  { create: () => element("p"), update: setText },
  { create: () => element("p", { className: "result" }), update: setText },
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
    update(node: HTMLInputElement, { label, value, inputMode }: Control): void {
      Object.assign(node, { ariaLabel: label, inputMode });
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
  takingKeys("application"),
  takingKeys("group"),
];

/** The lines of a table are one stop for Tab, and the arrow keys move among them. */
function joinLines(layer: HTMLElement): () => void {
  const line = "button[data-control*='.line.']";
  layer.addEventListener("keydown", (event) => {
    const from = event.target as HTMLElement;
    const neighbours: Record<string, Element | null> = {
      ArrowUp: from.previousElementSibling,
      ArrowDown: from.nextElementSibling,
    };
    const to = neighbours[event.key];
    if (!from.matches(line) || !to?.matches(line)) return;
    event.preventDefault();
    (to as HTMLElement).focus({ preventScroll: true });
  });
  return () => {
    const focused = document.activeElement;
    for (const node of layer.querySelectorAll<HTMLElement>(line)) {
      const isStop = focused?.matches(line) ? node === focused : !node.previousElementSibling?.matches(line);
      node.tabIndex = isStop ? 0 : -1;
    }
  };
}

function isUnder({ clientX, clientY }: MouseEvent, node: HTMLElement): boolean {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

export function mirrorControls({ engine, canvas, wake, afterFrame }: Page): void {
  const layer = byId("controls");
  canvas.ariaHidden = "true";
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
      if (!node.matches(":focus-visible") || !layer.querySelector("[role=group]")) return;
      // A panel overflows, so this control may be out of sight.
      engine.reveal(id);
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

  /** When a control goes away, its focus passes to whatever is now in its place, and not to the top of the page. */
  function focusNear(place: number): void {
    const all = [...nodes.values()];
    const nearest = [...all.slice(place), ...all.slice(0, place).reverse()];
    // Not a field, which would open a phone's keyboard.
    nearest.find((node) => node.matches("button, div"))?.focus({ preventScroll: true });
  }

  const mendLines = joinLines(layer);
  function follow(): void {
    const changes = engine.changedControls();
    if (!changes) return;
    controls = changes.map((change, k) => change ?? (controls[k] as Control));
    const before = nodes;
    nodes = new Map(controls.map((control) => [keyOf(control), before.get(keyOf(control)) ?? create(control)]));
    const focusPlace = [...before.values()].indexOf(document.activeElement as HTMLElement);
    for (const [key, node] of before) if (!nodes.has(key)) node.remove();
    for (const change of changes) if (change) update(nodes.get(keyOf(change)) as HTMLElement, change);
    // Only nodes that are out of place move, as moving one takes its focus away.
    let place = layer.firstChild;
    for (const node of nodes.values()) {
      if (node === place) place = node.nextSibling;
      else layer.insertBefore(node, place);
    }
    if (focusPlace >= 0 && !layer.contains(document.activeElement)) focusNear(focusPlace);
  }

  // Laying all this out takes a third of a frame's work, and nobody reads it in the middle of a drag.
  let pause: ReturnType<typeof setTimeout> | undefined;
  afterFrame(() => {
    clearTimeout(pause);
    if (engine.isDragging()) {
      pause = setTimeout(follow, 400);
      return;
    }
    follow();
    mendLines();
  });

  // A click on the plot gives it the keys, as a click on any other control would.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const surfaces = [...layer.querySelectorAll<HTMLElement>("[role=application]")];
    const surface = surfaces.find((node) => isUnder(event, node)) ?? surfaces.at(-1);
    layer.classList.add("pointed");
    if (surface) surface.focus({ preventScroll: true });
    else (document.activeElement as HTMLElement | null)?.blur();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab") layer.classList.remove("pointed");
  });
}
