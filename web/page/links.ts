// The address always holds the scene, so a reload loses nothing and sharing is copying it.
import { keepScene, keptScene, linkBytes } from "./large-scenes.ts";
import { isHalted, notify } from "./notices.ts";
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

export const sceneHash = (scene: Uint8Array): string => `#scene=${toBase64Url(scene)}`;

/** The classroom's addresses. Meanwhile the user's own waits in `history.state`, which outlasts a reload too. */
export const isClassroomAddress = (): boolean =>
  /^#(learn|lesson|exercise|write|assignment|hand-in)\b/.test(location.hash);

const wasReloaded = (): boolean =>
  performance.getEntriesByType("navigation").some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

export async function keepSceneInAddress(page: Page): Promise<void> {
  const { engine } = page;

  /** Where this tab keeps a scene that is too large for its address. */
  let keptKey = Date.now() + Math.random();
  /** Leaving would lose the scene, as it is too large for the address and is not stored. */
  let atRisk = false;
  /** The revision of the scene that the address stands for. */
  let written: number | undefined;

  let ownHash: string = isClassroomAddress() ? (history.state ?? "") : location.hash;

  function show(hash: string): void {
    ownHash = hash;
    if (!isClassroomAddress()) history.replaceState(null, "", new URL(hash, location.href));
  }

  async function openAddress(hash: string, first: boolean): Promise<void> {
    if (hash.length <= 1) return;
    const fields = new URLSearchParams(hash.slice(1));
    const key = Number(fields.get("kept"));
    const scene = key ? await keptScene(key) : fromBase64Url(fields.get("scene") ?? "");
    // Any other way to this address may be a second tab, which must not write over the first one's scene.
    if (key && scene && first && wasReloaded()) keptKey = key;
    const error = scene ? engine.openBytes(scene, first).error : page.tr("large.gone");
    if (error !== undefined) notify(page.tr(first ? "link.failed_first" : "link.failed", error), true);
    // The link stays until the first edit, as a reload may bring the release that can open it.
    if (error !== undefined && first) written = engine.revision();
    page.wake();
  }

  async function keep(revision: number): Promise<void> {
    try {
      await keepScene(page, keptKey);
    } catch {
      if (revision === written) notify(page.tr("large.not_kept"), true);
      return;
    }
    const hash = `#kept=${keptKey}`;
    if (revision !== written) return;
    atRisk = false;
    if (location.hash === hash) return;
    if (ownHash !== hash) notify(page.tr("large.kept"));
    show(hash);
  }

  // Safari throws past 100 rewrites in 30 seconds. A burst is written at once, and a longer run twice a second.
  const [burst, interval] = [30, 500];
  let allowance = burst;
  function write(): void {
    if (isClassroomAddress() && history.state !== ownHash && allowance > 0) {
      history.replaceState(ownHash, "");
      spend();
    }
    if (allowance === 0 || isHalted() || engine.sceneIsBorrowed() || engine.revision() === written) return;
    written = engine.revision();
    const scene = linkBytes(page);
    atRisk = !scene;
    if (scene) show(sceneHash(scene));
    else keep(written);
    spend();
  }
  function spend(): void {
    if (allowance-- === burst) setTimeout(recover, interval);
  }
  function recover(): void {
    if (++allowance < burst) setTimeout(recover, interval);
    write();
  }

  await openAddress(ownHash, true);
  addEventListener("hashchange", async () => {
    if (!isClassroomAddress()) await openAddress(location.hash, false);
    written = undefined;
    page.wake();
  });
  addEventListener("beforeunload", (event) => atRisk && event.preventDefault());
  page.afterFrame(write);
}
