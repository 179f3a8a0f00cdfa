// Keeps the canvas in step with its box, the screen's pixel density and the user's preferences.
import type { Page } from "./page.ts";

/** Presentation mode draws each of the engine's pixels this many times as large. */
let zoom = 1;

/** Where an event happened, in the engine's pixels. */
export function toEngine(canvas: HTMLCanvasElement, event: MouseEvent): [x: number, y: number] {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) / zoom, (event.clientY - top) / zoom];
}

export function toWindow(canvas: HTMLCanvasElement, x: number, y: number): [x: number, y: number] {
  const { left, top } = canvas.getBoundingClientRect();
  return [left + x * zoom, top + y * zoom];
}

export function followDisplay({ engine, canvas, wake }: Page): void {
  const stage = canvas.parentElement as HTMLElement;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const property = (name: string): string => getComputedStyle(stage).getPropertyValue(`--${name}`).trim();

  function resize(): void {
    const { width, height } = stage.getBoundingClientRect();
    // Whole device pixels, so that none is resampled.
    canvas.width = Math.max(1, Math.floor(width * devicePixelRatio));
    canvas.height = Math.max(1, Math.floor(height * devicePixelRatio));
    const [shownWidth, shownHeight] = [canvas.width / devicePixelRatio, canvas.height / devicePixelRatio];
    Object.assign(canvas.style, { width: `${shownWidth}px`, height: `${shownHeight}px` });
    zoom = Number(property("zoom"));
    engine.resize(shownWidth / zoom + 1e-3, shownHeight / zoom + 1e-3, devicePixelRatio * zoom);
    restyle();
  }

  function restyle(): void {
    engine.setTheme(property, Number.parseFloat(property("target")), reducedMotion.matches);
    wake();
  }

  function watchDensity(): void {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
  }

  new ResizeObserver(resize).observe(stage);
  new MutationObserver(resize).observe(document.body, { attributeFilter: ["class"] });
  for (const preference of [reducedMotion, matchMedia("(prefers-color-scheme: dark)"), matchMedia("(pointer: coarse)")])
    preference.addEventListener("change", restyle);
  watchDensity();
}
