// A scene too large for a link is kept in this browser, and travels as a file.
import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { download } from "./download.ts";
import type { Page } from "./page.ts";

/** These make a link of 64,000 characters, which every current browser opens. */
const mostLinkBytes = 48_000;
/** One for each tab that has held a large scene lately. */
const mostKept = 5;

export const fitsInLink = (scene: Uint8Array): boolean => scene.length <= mostLinkBytes;

/** Runs one transaction, and gives its request's result once all of it is stored. */
function withStore<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("smo-playground-scenes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("scenes");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("scenes", "readwrite");
      const request = use(transaction.objectStore("scenes"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** Keys are times, so the oldest go first. */
export async function keepScene(key: number, scene: Uint8Array): Promise<void> {
  await withStore((store) => {
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      for (const old of keys.result.filter((other) => other !== key).slice(0, 1 - mostKept)) store.delete(old);
    };
    return store.put(scene, key);
  });
}

export function keptScene(key: number): Promise<Uint8Array | undefined> {
  return withStore<Uint8Array | undefined>((store) => store.get(key)).catch(() => undefined);
}

/** If the scene is too large for a link, says so, offers its file and returns true. */
export function offerFileForLargeScene(page: Page): boolean {
  const scene = page.engine.sceneBytes();
  if (fitsInLink(scene)) return false;
  const onclick = (): void => download("scene.smo", scene);
  openDialog(
    page,
    "header.share",
    element("p", {}, page.tr("large.share")),
    element("button", { type: "button", id: "large.save", className: "primary", onclick }, page.tr("large.save")),
  );
  return true;
}
