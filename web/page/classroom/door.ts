// The Learn tab: all of the classroom that a first visit loads. The rest is classroom.js, which index.ts begins.
import { fetchText } from "../assets.ts";
import { byId, element } from "../dom.ts";
import { claimFiles, type GivenFile } from "../drops.ts";
import { isClassroomAddress } from "../links.ts";
import { notify } from "../notices.ts";
import type { Page } from "../page.ts";

export interface Classroom {
  /** Shows what the address names. */
  show(): void;
  hide(): void;
  /** False if the panel has no use for files just now. */
  takeFiles(files: GivenFile[]): boolean;
}

declare const classroomScript: typeof import("./index.ts");

/** The policy in index.html allows this script by its hash, so it runs alike on a site and in the single file. */
async function load(page: Page, close: () => void): Promise<Classroom> {
  document.head.append(element("script", { textContent: await fetchText("classroom.js") }));
  return classroomScript.createClassroom(page, close);
}

/** Call it before the address is listened to for scenes, so that the user's own is back when one arrives. */
export function offerClassroom(page: Page): () => Promise<void> {
  let loading: Promise<Classroom> | undefined;
  let classroom: Classroom | undefined;

  function close(): void {
    location.hash = "";
    tab.focus();
  }

  async function follow(): Promise<void> {
    tab.ariaPressed = String(isClassroomAddress());
    if (!isClassroomAddress()) return classroom?.hide();
    try {
      loading ??= load(page, close);
      classroom = await loading;
    } catch {
      loading = undefined;
      notify(page.tr("start.download_failed"), true);
    }
    if (isClassroomAddress()) classroom?.show();
  }

  function toggle(): void {
    if (isClassroomAddress()) close();
    else location.hash = "learn";
  }

  const tab = element("button", { type: "button", id: "learn", onclick: toggle }, page.tr("classroom.title"));
  byId("views").append(tab);
  claimFiles((files) => classroom?.takeFiles(files) ?? false);
  page.onRequest("first-lesson", () => Object.assign(location, { hash: "lesson=lines" }));
  addEventListener("hashchange", follow);
  return follow;
}
