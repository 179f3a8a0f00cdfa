// What several tests do on the page. A `user` here may be of a frame as well.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deskOf } from "./classroom.ts";
import { laptop, startSite } from "./harness.ts";

/** A laptop with a quarter of the pixels, which is quicker to draw in software. */
export const quick = { ...laptop, deviceScaleFactor: 0.5, reducedMotion: "reduce" };

/** With no GPU, this is the cheaper way to put the page together. */
export const startQuickSite = () => startSite("--disable-gpu-compositing");

export async function resize(user, width, height) {
  await user.page.setViewportSize({ width, height });
  await user.page.waitForFunction((wanted) => Math.abs(canvas.offsetWidth - wanted) < 2, width);
  await user.settle();
}

/** As a screen reader does it, whatever the layout. */
export async function activate(user, id) {
  await user.control(id).dispatchEvent("click");
  await user.settle();
}

/** A button of the header, which may be in its menu. */
export async function choose({ page }, id) {
  const button = page.locator(`[id="${id}"]`);
  if (!(await button.isVisible())) await page.click("#more");
  await button.click();
}

export const present = (user, id) => user.control(id).count();

/** On a narrow screen the panels take turns. */
export async function turnTo(user, panel) {
  if (await present(user, `shell.${panel}`)) await activate(user, `shell.${panel}`);
}

async function tuned(user) {
  await turnTo(user, "details");
  await user.page.locator('[data-control="tune.best"].result').waitFor({ state: "attached" });
  await user.settle();
}

/** Brings up each view in turn, and yields its name. */
export async function* everyView(user) {
  await user.show("play");
  yield "play";
  await activate(user, "bar.table");
  await activate(user, await user.page.locator('[data-control^="table.line."]').first().getAttribute("data-control"));
  yield "play with its table";
  await activate(user, "bar.table");
  await user.show("step");
  for (const lens of ["race", "own_line", "lift", "steps"]) {
    await activate(user, `lens.${lens}`);
    yield `step: ${lens}`;
  }
  await user.show("tune");
  for (const search of ["grid", "sweep"]) {
    await turnTo(user, "setup");
    await activate(user, `tune.search.${search}`);
    await tuned(user);
    yield `tune: ${search}`;
  }
  await user.show("digits");
  yield "digits";
}

export async function pasteTable(user, cells) {
  await turnTo(user, "setup");
  await activate(user, "data.open");
  await user.page.fill('[id="import.paste"]', cells);
  await user.page.click('[id="import.read"]');
  await user.page.locator('[id="import.use"]:enabled').waitFor();
}

export const chineseTable = "长度,宽度,品种\n1,1,苹果\n1,2,苹果\n4,4,香蕉\n5,4,香蕉";

/** The same for the HTML: the menu, the dialogs and the Learn panel. */
export async function* everyDialog(user) {
  const { page } = user;
  await choose(user, "keypad.title");
  await page.click("#more");
  yield "menu and keypad";
  await page.keyboard.press("Escape");
  for (const id of ["header.share", "export", "keys.title"]) {
    await choose(user, id);
    yield id;
    await page.keyboard.press("Escape");
  }
  await turnTo(user, "setup");
  await activate(user, "data.open");
  yield "open";
  await page.keyboard.press("Escape");
  await pasteTable(user, chineseTable);
  yield "preview";
  await page.keyboard.press("Escape");
  for (const screen of ["learn", "lesson=slack", "exercise=step", "write"]) {
    await deskOf(user).go(screen);
    yield screen;
  }
  await page.click("#learn");
  await page.locator("#classroom").waitFor({ state: "detached" });
  await choose(user, "keypad.title");
}

/** Uses each thing that the page fetches or starts only when it is needed. `tab` is the page that holds the frame. */
export async function useEverything(user, tab = user.page) {
  const { page } = user;
  const hasRows = (rows) => page.waitForFunction((wanted) => playground.state().x.length === wanted, rows);
  await turnTo(user, "setup");
  await activate(user, "data.iris");
  await hasRows(150);

  await pasteTable(user, chineseTable);
  await page.click('[id="import.use"]');
  await hasRows(4);
  await user.settle();
  assert.deepEqual((await user.state()).y, ["苹果", "苹果", "香蕉", "香蕉"]);

  await choose(user, "export");
  const [saved] = await Promise.all([tab.waitForEvent("download"), page.click('[name="plot.png"]')]);
  assert.equal(readFileSync(await saved.path()).toString("latin1", 1, 4), "PNG");
  await page.click(".dialog-title button");

  await turnTo(user, "setup");
  await activate(user, "example.moons");
  await user.show("step");
  await activate(user, "transport.step");
  assert.equal((await user.state()).alphas.filter((alpha) => alpha > 0).length, 2);

  await user.show("tune");
  await tuned(user);
  assert.match(await user.text("tune.best"), /The best is/);

  await user.show("digits");
  await user.control("digits.status").filter({ hasText: "optimum" }).waitFor({ state: "attached" });

  await choose(user, "header.credits");
  assert.match(await page.textContent("dialog pre"), /Dear ImGui/);
  await page.click(".dialog-title button");

  await deskOf(user).go("lesson=slack");
  assert.match(await deskOf(user).panel.textContent(), /Outliers, slack and C/);
  await page.click("#learn");
  await page.locator("#classroom").waitFor({ state: "detached" });
  assert.doesNotMatch(await user.notice(), /could not/);
}

/** For `addInitScript`. */
export function denyStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  }
}
