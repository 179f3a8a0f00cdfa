// Feeds mouse, touch and pen to ImGui, and turns two fingers into a pinch.
import { toEngine } from "./display.ts";
import type { Page } from "./page.ts";

type Position = [x: number, y: number];

/** ImGui's numbers for the pointer types, and for the browser's left, middle and right button. */
const sources: Record<string, number> = { mouse: 0, touch: 1, pen: 2 };
const buttons = [0, 2, 1];
const rightButton = 1;

export function followPointer({ engine, canvas, wake }: Page): void {
  const stage = canvas.parentElement as HTMLElement;
  const fingers = new Map<number, Position>();
  let held: number | undefined;
  let pinching = false;

  const positionOf = (event: MouseEvent): Position => toEngine(canvas, event);

  function move(event: PointerEvent): void {
    engine.movePointer(sources[event.pointerType] ?? 0, ...positionOf(event));
  }

  function release(): void {
    if (held !== undefined) engine.setButton(held, false);
    held = undefined;
  }

  /** A release away from everything, so that it counts as no click. */
  function cancel(): void {
    engine.losePointer();
    release();
  }

  function spread(): { middle: Position; distance: number } {
    const [[ax, ay], [bx, by]] = [...fingers.values()] as [Position, Position];
    return { middle: [(ax + bx) / 2, (ay + by) / 2], distance: Math.max(1, Math.hypot(ax - bx, ay - by)) };
  }

  function listen<Name extends keyof HTMLElementEventMap>(
    name: Name,
    act: (event: HTMLElementEventMap[Name]) => void,
  ): void {
    canvas.addEventListener(name, (event) => {
      act(event);
      wake();
    });
  }

  listen("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") fingers.set(event.pointerId, positionOf(event));
    if (fingers.size > 1) {
      pinching = true;
      cancel();
    } else if (held === undefined) {
      move(event);
      held = event.shiftKey ? rightButton : buttons[event.button];
      if (held !== undefined) engine.setButton(held, true);
    }
  });

  listen("pointermove", (event) => {
    const before = fingers.size > 1 ? spread() : undefined;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, positionOf(event));
    // A stroke needs the moves between frames too, which only some browsers keep.
    if (!pinching) for (const step of [...(event.getCoalescedEvents?.() ?? []), event]) move(step);
    if (!before) return;
    const { middle, distance } = spread();
    engine.pinch(...middle, middle[0] - before.middle[0], middle[1] - before.middle[1], distance / before.distance);
  });

  for (const name of ["pointerup", "pointercancel"] as const) {
    listen(name, (event) => {
      fingers.delete(event.pointerId);
      if (name === "pointercancel" || pinching) cancel();
      else release();
      if (fingers.size === 0) pinching = false;
    });
  }

  listen("pointerleave", () => {
    if (held === undefined) engine.losePointer();
  });
  listen("contextmenu", (event) => event.preventDefault());

  // On the stage, so that it also works over the HTML fields that lie on the canvas.
  stage.addEventListener(
    "wheel",
    (event) => {
      if (stage.classList.contains("passive") && !event.ctrlKey) return;
      event.preventDefault();
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      engine.movePointer(0, ...positionOf(event));
      // A trackpad's pinch comes as small turns with Ctrl.
      engine.turnWheel((-event.deltaY / perNotch) * (event.ctrlKey ? 4 : 1));
      wake();
    },
    { passive: false },
  );
}
