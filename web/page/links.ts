// The address always holds the scene, so a reload loses nothing and sharing is copying it.
import { notify } from "./notices.ts";
import type { Page } from "./page.ts";

export function toBase64Url(bytes: Uint8Array): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Text that is not base64 gives no bytes, which every reader reports as damaged. */
export function fromBase64Url(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

export function sceneLink({ engine }: Page): string {
  return new URL(`#scene=${toBase64Url(engine.sceneBytes())}`, location.href).href;
}

export function keepSceneInAddress(page: Page): void {
  const { engine } = page;

  function openAddress(first: boolean): void {
    if (location.hash.length <= 1) return;
    const packed = new URLSearchParams(location.hash.slice(1)).get("scene") ?? "";
    const { error } = engine.openBytes(fromBase64Url(packed), first);
    if (error !== undefined) notify(page.tr(first ? "link.failed_first" : "link.failed", error), true);
    page.wake();
  }

  // Safari throws past 100 rewrites in 30 seconds. A burst is written at once, and a longer run twice a second.
  const [burst, interval] = [30, 500];
  let allowance = burst;
  let written: number | undefined;
  function write(): void {
    if (allowance === 0 || engine.revision() === written) return;
    written = engine.revision();
    history.replaceState(null, "", sceneLink(page));
    if (allowance-- === burst) setTimeout(recover, interval);
  }
  function recover(): void {
    if (++allowance < burst) setTimeout(recover, interval);
    write();
  }

  openAddress(true);
  addEventListener("hashchange", () => {
    openAddress(false);
    written = undefined;
  });
  page.afterFrame(write);
}
