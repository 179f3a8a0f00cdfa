// A scene too large for a link is kept in this browser, and travels as a file.
import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { download } from "./download.ts";
import type { Page } from "./page.ts";
import { wholeFile } from "./pieces.ts";

/** These make a link of 64,000 characters, which every current browser opens. */
const mostLinkBytes = 48_000;
/** One for each tab that has held a large scene lately. */
const mostKept = 5;

/** The scene's bytes, unless they are too many for a link. */
export function linkBytes({ engine }: Page): Uint8Array | undefined {
  // Each value takes at least a bit, so a great many need not be written out to know.
  if (engine.storedValues() > 8 * mostLinkBytes) return undefined;
  const scene = engine.sceneBytes();
  return scene.length <= mostLinkBytes ? scene : undefined;
}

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

let keeping: AbortController | undefined;

/** Fails if a newer scene overtakes it. Keys are times, so the oldest go first. */
export async function keepScene({ engine }: Page, key: number): Promise<void> {
  keeping?.abort();
  keeping = new AbortController();
  const scene = await wholeFile(engine.exportScene(), keeping.signal);
  await withStore((store) => {
    const keys = store.getAllKeys();
    keys.onsuccess = () => {
      for (const old of keys.result.filter((other) => other !== key).slice(0, 1 - mostKept)) store.delete(old);
    };
    return store.put(scene, key);
  });
}

export function keptScene(key: number): Promise<Uint8Array | undefined> {
  return withStore<Blob>((store) => store.get(key))
    .then(async (scene) => new Uint8Array(await scene.arrayBuffer()))
    .catch(() => undefined);
}

/** If the scene is too large for a link, says so, offers its file and returns true. */
export function offerFileForLargeScene(page: Page): boolean {
  if (linkBytes(page)) return false;
  const onclick = async (): Promise<void> => download("scene.smo", await wholeFile(page.engine.exportScene()));
  openDialog(
    page,
    "header.share",
    element("p", {}, page.tr("large.share")),
    element("button", { type: "button", id: "large.save", className: "primary", onclick }, page.tr("large.save")),
  );
  return true;
}
