// A scene too large for a link is kept in this browser, and travels as a file.
import { openDialog } from "./dialog.ts";
import { element } from "./dom.ts";
import { download } from "./download.ts";
import type { Page } from "./page.ts";
import { wholeFile } from "./pieces.ts";

/** These make a link of 64,000 characters, which every current browser opens. */
const mostLinkBytes = 48_000;
/** Besides those of open tabs. */
const mostKept = 5;

interface Kept {
  key: number;
  scene: Blob;
  /** When it was last written or opened. */
  used: number;
}

/** The scene's bytes, unless they are too many for a link. */
export function linkBytes({ engine }: Page): Uint8Array | undefined {
  if (engine.leastSceneBytes() > mostLinkBytes) return undefined;
  const scene = engine.sceneBytes();
  return scene.length <= mostLinkBytes ? scene : undefined;
}

/** Runs one transaction, and gives its request's result once all of it is stored. */
function withStore<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("smo-playground-scenes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("scenes", { keyPath: "key" });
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

const lockOf = (key: number): string => `scene ${key}`;
let keeping: AbortController | undefined;

/** Fails if a newer scene overtakes it. */
export async function keepScene({ engine }: Page, key: number): Promise<void> {
  // A tab holds its key for as long as it lives. A page without HTTPS has no locks.
  if (!keeping) navigator.locks?.request(lockOf(key), () => new Promise(() => {}));
  keeping?.abort();
  keeping = new AbortController();
  const scene = await wholeFile(engine.exportScene(), keeping.signal);
  const held = (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
  await withStore((store) => {
    const all: IDBRequest<Kept[]> = store.getAll();
    all.onsuccess = () => {
      const idle = all.result.filter((kept) => kept.key !== key && !held.includes(lockOf(kept.key)));
      for (const old of idle.sort((first, second) => second.used - first.used).slice(mostKept)) store.delete(old.key);
    };
    return store.put({ key, scene, used: Date.now() } satisfies Kept);
  });
}

export function keptScene(key: number): Promise<Uint8Array | undefined> {
  const take = (store: IDBObjectStore): IDBRequest<Kept> => {
    const found = store.get(key);
    found.onsuccess = () => found.result && store.put({ ...found.result, used: Date.now() });
    return found;
  };
  return withStore(take)
    .then(async ({ scene }) => new Uint8Array(await scene.arrayBuffer()))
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
