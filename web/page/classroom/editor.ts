// Writing an assignment. The address holds the draft, so a reload or Back loses nothing.
import { element, note } from "../dom.ts";
import { toBase64Url } from "../links.ts";
import type { Page } from "../page.ts";
import { copyable, qrSection, reachOfLinks, shareableLink } from "../share.ts";
import { exerciseFields, goalFields, partFields } from "./editor-fields.ts";
import type { Draft } from "./engine.ts";
import { prompt } from "./prose.ts";
import { button, card, labelled, link, row, type Screen } from "./screen.ts";
import { openAssignment, shelve } from "./shelf.ts";
import { keep, recall } from "./storage.ts";

export const draftKey = "draft";
/** A draft with a fault has no link. Its fields wait here, after the code of the last draft that had one. */
const faultyKey = "draft.faulty";
/** Three bytes each stay within limits::name and limits::prompt. */
const [longestTitle, longestPrompt] = [100, 4000];
/** Safari throws past 100 rewrites of the address in 30 seconds. */
const saveDelay = 500;

function openDraft(page: Page, code: string): Draft {
  if (code === "") {
    page.engine.borrowScene();
    return { title: "", prompt: "", hidden: 0, locked: 0, goals: [], exercises: [] };
  }
  const { title, prompt, hidden, locked, goals, exercises } = openAssignment(page, code);
  page.engine.showAssignment(false);
  return { title, prompt, hidden, locked, goals, exercises };
}

function faultyFields(code: string): Partial<Draft> {
  const [follows, fields] = recall(faultyKey)?.split("\n") ?? [];
  return follows === code && fields ? JSON.parse(fields) : {};
}

export function editorScreen(page: Page, code: string): Screen {
  const { engine, tr } = page;
  const draft: Draft = { ...openDraft(page, code), ...faultyFields(code) };
  let soundCode = code;
  const result = element("div", { tabIndex: -1 });
  const fault = element("div", { role: "alert" });
  const preview = element("div", { className: "card", hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let revision = engine.revision();

  /** Nothing while the draft has a fault, which is then shown. */
  function save(): string | undefined {
    clearTimeout(timer);
    timer = undefined;
    const written = engine.writeAssignment(draft);
    if (written.error !== undefined) {
      fault.replaceChildren(element("p", { className: "card wrong" }, written.error));
      keep(faultyKey, `${soundCode}\n${JSON.stringify(draft)}`);
      return undefined;
    }
    fault.replaceChildren();
    soundCode = toBase64Url(written.value);
    keep(draftKey, soundCode);
    keep(faultyKey, "");
    if (location.hash.startsWith("#write")) history.replaceState(history.state, "", `#write=${soundCode}`);
    return soundCode;
  }

  function changed(): void {
    result.replaceChildren();
    timer ??= setTimeout(save, saveDelay);
    page.wake();
  }

  function showPreview(): void {
    preview.hidden = !/\$|\*\*/.test(draft.prompt);
    preview.replaceChildren(prompt(draft.prompt));
  }

  function previewAsStudent(): void {
    const saved = save();
    if (saved) location.hash = `assignment=${saved}&preview`;
  }

  function giveLink(): void {
    const saved = save();
    if (!saved) return;
    shelve(saved);
    const address = shareableLink(`#assignment=${saved}`);
    const parts = [
      note(tr("editor.link_note")),
      copyable(page, "assignment.link", address)[1],
      reachOfLinks() === "share.about" ? "" : note(tr(reachOfLinks())),
      ...(address.startsWith("http") ? qrSection(page, address) : []),
      link(tr("assignment.mark"), `assignment=${saved}&mark`),
    ];
    result.replaceChildren(card("attempt", tr("assignment.link"), ...parts));
    result.focus();
  }

  const title = element("input", { type: "text", value: draft.title, maxLength: longestTitle });
  title.oninput = () => Object.assign(draft, { title: title.value });
  const words = element("textarea", { rows: 4, value: draft.prompt, maxLength: longestPrompt });
  words.oninput = () => {
    draft.prompt = words.value;
    showPreview();
  };
  showPreview();

  const [goals, refreshGoals] = goalFields(page, draft, changed);
  const section = (key: string, open: boolean, ...content: HTMLElement[]): HTMLElement =>
    element("details", { open }, element("summary", {}, tr(key)), ...content);
  const fields = element(
    "div",
    { oninput: changed },
    labelled(tr("editor.title"), title),
    labelled(tr("editor.prompt"), words),
    note(tr("editor.prompt_note")),
    preview,
    section("editor.goals", true, goals),
    section("editor.exercises", draft.exercises.length > 0, note(tr("editor.order")), exerciseFields(page, draft)),
    section("editor.parts", (draft.hidden | draft.locked) !== 0, partFields(page, draft)),
  );
  const ways = row(button(tr("editor.link"), giveLink, "primary"), button(tr("editor.preview"), previewAsStudent));
  return {
    title: tr("editor.open"),
    content: [element("p", {}, tr("editor.intro")), fields, fault, ways, result],
    afterFrame(): void {
      refreshGoals();
      if (revision === engine.revision()) return;
      revision = engine.revision();
      changed();
    },
    leave: () => timer && save(),
  };
}
