// Keeps the canvas in step with its box, the screen's pixel density and the system's theme.
import type { Page } from "./page.ts";

export function followDisplay({ engine, canvas, wake }: Page): void {
  const stage = canvas.parentElement as HTMLElement;

  function resize(): void {
    const { width, height } = stage.getBoundingClientRect();
    // Whole device pixels, so that none is resampled.
    canvas.width = Math.max(1, Math.floor(width * devicePixelRatio));
    canvas.height = Math.max(1, Math.floor(height * devicePixelRatio));
    const [shownWidth, shownHeight] = [canvas.width / devicePixelRatio, canvas.height / devicePixelRatio];
    Object.assign(canvas.style, { width: `${shownWidth}px`, height: `${shownHeight}px` });
    engine.resize(shownWidth + 1e-3, shownHeight + 1e-3, devicePixelRatio);
    restyle();
  }

  function restyle(): void {
    const style = getComputedStyle(stage);
    const property = (name: string): string => style.getPropertyValue(`--${name}`).trim();
    engine.setTheme(property, Number.parseFloat(property("target")));
    wake();
  }

  function watchDensity(): void {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
  }

  new ResizeObserver(resize).observe(stage);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
  watchDensity();
}
