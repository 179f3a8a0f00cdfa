// The page's side of web/offline/service-worker.ts.
import { release } from "./assets.ts";
import { notify } from "./notices.ts";
import type { Page } from "./page.ts";

/** Waits for the first picture, so that storing the site does not delay it. */
export async function keepForOffline({ settled, tr }: Page): Promise<void> {
  try {
    // For as long as this tab lives, the files of its release are not thrown away.
    navigator.locks.request(release.id, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => notify(tr("offline.updated"));
    await settled();
    await serviceWorker.register("service-worker.js");
  } catch {
    // Storage is denied, or the host has no HTTPS. The page works as well, but only online.
  }
}
