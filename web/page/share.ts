// The Share dialog: the link, its QR code, and the HTML that embeds it.
import { release } from "./assets.ts";
import { openDialog } from "./dialog.ts";
import { element, note } from "./dom.ts";
import { offerFileForLargeScene } from "./large-scenes.ts";
import { sceneHash } from "./links.ts";
import { embedParts } from "./options.ts";
import type { Page } from "./page.ts";
import { qrCapacity, qrCode } from "./qr-code.ts";

/** A longer link makes a QR code too fine to scan from across a room. */
const roomCapacity = 300;
const singleFileName = "smo-playground.html";

function fieldWithButton(field: HTMLInputElement, label: string, onclick: () => void): HTMLElement {
  return element("div", { className: "share-row" }, field, element("button", { type: "button", onclick }, label));
}

export function copyable({ tr }: Page, key: string, value: string): [field: HTMLInputElement, whole: HTMLElement] {
  const field = element("input", { type: "text", id: key, readOnly: true, ariaLabel: tr(key), value });
  field.onfocus = () => field.select();
  const outcome = element("p", { className: "note", role: "status" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = tr("share.copied");
    } catch {
      field.focus();
      outcome.textContent = tr("share.copy_yourself");
    }
  }
  return [field, element("div", {}, fieldWithButton(field, tr(`${key}_copy`), copy), outcome)];
}

export function qrSection(page: Page, link: string): HTMLElement[] {
  const { tr } = page;
  if (link.length > qrCapacity) return [note(tr("share.qr_too_large", link.length, qrCapacity))];
  const code = (): HTMLElement => qrCode(link, tr("share.qr"));
  const onclick = (): void => openDialog(page, "share.scan", code()).classList.add("projected");
  const advice = note(tr(link.length > roomCapacity ? "share.qr_dense" : "share.qr_clear"));
  const enlarge = element("button", { type: "button", id: "share.enlarge", onclick }, tr("share.enlarge"));
  return [element("div", { className: "share-code" }, code(), element("div", {}, advice, enlarge))];
}

function embedSection(page: Page, link: string): HTMLElement[] {
  const [field, whole] = copyable(page, "share.embed", "");
  const boxes = embedParts.map((value) => element("input", { type: "checkbox", value, checked: value !== "views" }));
  function write(): void {
    const address = new URL(link);
    address.search = `embed=${boxes.filter((box) => box.checked).map((box) => box.value)}`;
    const frame = element("iframe", { src: address.href, title: document.title, width: "100%", height: "600" });
    frame.allow = "clipboard-write";
    field.value = frame.outerHTML;
  }
  write();
  const choices = boxes.map((box) => element("label", {}, box, page.tr(`share.with_${box.value}`)));
  return [
    element("h3", {}, page.tr("share.embed_title")),
    element("div", { className: "share-choices", onchange: write }, ...choices),
    whole,
  ];
}

function singleFileSection({ tr }: Page): HTMLElement[] {
  const link = element("a", { href: singleFileName, download: singleFileName }, tr("share.file_download"));
  return [element("h3", {}, tr("share.file_title")), element("p", { className: "note" }, link, " ", tr("share.file"))];
}

/** A link names the place that it was made in. Its scene opens anywhere. */
function receiveSection({ tr }: Page): HTMLElement[] {
  const field = element("input", { type: "text", id: "share.receive", ariaLabel: tr("share.receive") });
  function open(): void {
    if (field.value.trim() === "") return;
    location.hash = field.value.slice(field.value.indexOf("#") + 1).trim();
    field.closest("dialog")?.close();
  }
  field.onkeyup = (event) => event.key === "Enter" && open();
  return [element("h3", {}, tr("share.receive")), fieldWithButton(field, tr("share.receive_open"), open)];
}

/** The path of a file is private, and of no use on another machine. */
const siteAddress = (): string | undefined =>
  location.protocol === "file:" ? release.home : location.origin + location.pathname;

export const shareableLink = (hash: string): string => (siteAddress() ?? singleFileName) + hash;

/** The message that says where such a link opens. */
export function reachOfLinks(): "share.about" | "share.about_local" | "share.about_file" {
  if (!siteAddress()) return "share.about_file";
  return ["localhost", "127.0.0.1"].includes(location.hostname) ? "share.about_local" : "share.about";
}

export function openShareDialog(page: Page): void {
  const inCourse = /^#(exercise=|lesson=(?!from-file))/.test(location.hash);
  if (!inCourse && offerFileForLargeScene(page)) return;
  const site = siteAddress();
  const link = shareableLink(inCourse ? location.hash : sceneHash(page.engine.sceneBytes()));
  openDialog(
    page,
    "header.share",
    note(page.tr(inCourse && reachOfLinks() === "share.about" ? "share.about_course" : reachOfLinks())),
    copyable(page, "share.link", link)[1],
    ...(site ? [...qrSection(page, link), ...embedSection(page, link)] : []),
    ...(release.singleFile ? receiveSection(page) : singleFileSection(page)),
  );
}
