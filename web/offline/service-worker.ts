// Keeps each release whole in a cache of its own. A file is stored and asked for under its hash, so a tab that is
// still open on an old release gets that release's files and no others.
declare const self: ServiceWorkerGlobalScope;
/** From tools/release.ts: the release's id, and each file's hash. */
declare const RELEASE: { id: string; hashes: Record<string, string> };

/** Several sites may share an origin, and with it the caches. */
const prefix = `${self.registration.scope} `;
const cacheName = prefix + RELEASE.id;

const keyOf = (name: string, hash: string): string => `${name}?${hash}`;

async function download(name: string, integrity: string): Promise<Response> {
  const response = await fetch(name === "index.html" ? "./" : name, { integrity, cache: "no-cache" });
  // A copy, as a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
}

/** If one file fails, so does the installation, and the release before stays in charge. */
async function install(): Promise<void> {
  const files = await Promise.all(
    Object.entries(RELEASE.hashes).map(async ([name, hash]) => {
      const key = keyOf(name, hash);
      return [key, (await caches.match(key)) ?? (await download(name, hash))] as const;
    }),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([key, response]) => cache.put(key, response)));
  await self.skipWaiting();
}

/** Each open tab holds a lock named after its release. Caches are listed from the oldest. */
async function dropUnusedReleases(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const { held = [] } = await navigator.locks.query();
  const older = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  const unused = older.filter((name) => !held.some((lock) => prefix + lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const name = (origin + pathname).replace(self.registration.scope, "") || "index.html";
  const hash = request.integrity || RELEASE.hashes[name];
  if (!hash) return;
  event.respondWith(caches.match(keyOf(name, hash)).then((stored) => stored ?? fetch(request)));
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
});

export {};
