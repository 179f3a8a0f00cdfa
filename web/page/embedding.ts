// Inside another page's frame.
import { byId, element } from "./dom.ts";
import { linkBytes, offerFileForLargeScene } from "./large-scenes.ts";
import { isClassroomAddress, sceneHash } from "./links.ts";
import { options } from "./options.ts";
import type { Page } from "./page.ts";

/** Until the canvas is clicked or tapped, the wheel and a finger scroll the host page. */
function yieldScrolling(): void {
  const stage = byId("stage");
  const leaveToHost = (leave: boolean): boolean => stage.classList.toggle("passive", leave);
  leaveToHost(true);
  stage.addEventListener("pointerup", () => leaveToHost(false));
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leaveToHost(true));
  addEventListener("blur", () => leaveToHost(true));
}

export function fitIntoFrame(page: Page): void {
  page.engine.showPanels(options.shows("setup"), options.shows("details"));
  byId("views").hidden = !options.shows("views");
  const link = element("a", { id: "embed.open", target: "_blank", rel: "noopener" }, page.tr("embed.open"));
  byId("actions").after(link);
  function aim(): void {
    const scene = linkBytes(page);
    const address = scene && !isClassroomAddress() ? sceneHash(scene) : location.href;
    link.href = Object.assign(new URL(address, location.href), { search: "" }).href;
  }
  aim();
  link.onpointerdown = link.onfocus = aim;
  link.onclick = (event) => (offerFileForLargeScene(page) ? event.preventDefault() : aim());
  document.body.classList.add("embedded");
  yieldScrolling();
}
