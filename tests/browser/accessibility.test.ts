import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { messageTable } from "../../tools/messages.ts";
import { activate, everyDialog, everyView, quick, resize, startQuickSite, turnTo } from "./errands.ts";

const site = await startQuickSite();
after(site.close);
const user = await site.open(site.address, quick);
const { page } = user;

const subjects = [...new Set(Object.keys(messageTable("en")).map((key) => key.split(".")[0]))];
const bareKey = new RegExp(
  `\\b(${subjects.join("|")})\\.(?!csv|png|py|range|smo|svg|txt)[a-z_]{2}[\\w.]*|\\{\\d\\}`,
  "g",
);

/** In the page. A control that is half scrolled out of its panel is cut to what shows, which axe takes for its size. */
async function violations() {
  // The text over the canvas is transparent. tests/release checks the colours that the canvas draws in.
  const hasText = Boolean(document.querySelector("dialog, #classroom, #menu:not([hidden])"));
  const rules = { "target-size": { enabled: true }, "color-contrast": { enabled: hasText } };
  const options = { resultTypes: ["violations"], elementRef: true, rules };
  const panels = Array.from(document.querySelectorAll('[data-control^="scroll."]'), (node) =>
    node.getBoundingClientRect(),
  );
  const isCut = (box) =>
    panels.some(({ top, bottom }) => Math.abs(box.top - top) < 1 || Math.abs(box.bottom - bottom) < 1);
  return (await axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ element }) => id !== "target-size" || !isCut(element.getBoundingClientRect()))
      .map(({ element, html }) => `${id}: ${element.dataset.control ?? html}`),
  );
}

async function faultsOf({ page }) {
  const bare = (await page.locator("body").ariaSnapshot()).match(bareKey) ?? [];
  return [...(await page.evaluate(violations)), ...bare.map((key) => `no message for ${key}`)];
}

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["zh-CN", "dark"],
]) {
  test(`axe finds nothing in any view or dialog, and no message is missing: ${locale}, ${colorScheme}`, async () => {
    const reader = await site.open(site.address, { ...quick, locale, colorScheme });
    await reader.page.evaluate(axe.source);
    const faults = [];
    for (const tour of [everyDialog, everyView]) {
      for await (const name of tour(reader))
        faults.push(...(await faultsOf(reader)).map((fault) => `${name}: ${fault}`));
    }
    assert.deepEqual(faults, []);
    await reader.page.close();
  });
}

const focused = () => page.evaluate(() => document.activeElement.dataset.control ?? document.activeElement.id);

async function keys(...presses) {
  for (const key of presses) await page.keyboard.press(key);
  await user.settle();
}

async function tabTo(id, key = "Tab") {
  for (let presses = 0; (await focused()) !== id; presses++) {
    assert.ok(presses < 100, `${key} does not reach ${id}`);
    await page.keyboard.press(key);
  }
  await user.settle();
  const { height } = await page.locator(":focus-visible").boundingBox();
  assert.ok(height >= 24, `${id} is out of sight`);
  assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
}

const announced = (pattern) => page.locator("#announcer").filter({ hasText: pattern }).waitFor({ state: "attached" });

test("the main job by keyboard alone, with each result announced", async () => {
  await tabTo("example.paper");
  await keys("Enter");
  await announced(/Support vectors: 2/);
  await tabTo("setup.cost.value");
  await keys(..."250", "Enter");
  assert.equal((await user.state()).C, 250);
  await tabTo("setup.cost");
  await keys("ArrowRight");
  assert.ok((await user.state()).C > 250);

  await tabTo("plot");
  await keys("ArrowUp", "ArrowLeft", "c");
  await announced(/Cursor at \(.*\)\. The class to add is −1/);
  await keys("Enter");
  const added = await user.state();
  assert.deepEqual(added.y, [1, 1, -1, -1]);
  await keys("N", "ArrowRight");
  const { x, b } = await user.state();
  assert.ok(x[0][0] > 3 && x[0][1] === 3 && b !== added.b);
  await announced(/Point 0 at \(3\.\d+, 3\), of class \+1/);
  await keys("r");
  assert.equal((await user.state()).y[0], -1);
  await keys("Delete");
  assert.equal((await user.state()).x.length, 3);
  await keys("Control+z", "Control+z", "Control+z");
  assert.deepEqual(await user.state(), added);

  await tabTo("bar.table");
  await keys("Space");
  await tabTo("sort.table.row", "Shift+Tab");
  await keys("Enter");
  await tabTo("table.line.0");
  await keys("ArrowDown", "Enter");
  assert.match(await user.text("selection.title"), /Point 1 at \(4, 3\)/);

  await tabTo("header.share", "Shift+Tab");
  await keys("Enter");
  await tabTo("share.link");
  assert.equal(await page.locator(":focus").inputValue(), await user.link());
  await keys("Escape");
  assert.equal(await focused(), "header.share");

  await tabTo("view-step", "Shift+Tab");
  await keys("Enter");
  await tabTo("transport.step");
  await keys("Enter");
  await announced(/Step 1\. .*Update/s);
});

test("Tab passes through every view and comes out, and each stop is in sight", async () => {
  await user.show("play");
  await activate(user, "bar.table");
  // A laptop's window at 200% zoom.
  await resize(user, 683, 384);
  for await (const view of everyView(user)) {
    // The other views' set-up panels are made of the same sections as these.
    await turnTo(user, ["play", "step: steps", "digits"].includes(view) ? "setup" : "details");
    await page.focus("#more");
    const last = await page
      .locator("#controls > :is(button, input, select, div):not([tabindex='-1'])")
      .last()
      .getAttribute("data-control");
    const hidden = [];
    for (let presses = 0; (await focused()) !== last; presses++) {
      assert.ok(presses < 150, `${view} traps the focus`);
      await page.keyboard.press("Tab");
      const [id, seen] = await page.evaluate(async () => {
        const node = document.activeElement;
        const inSight = () => node.offsetWidth >= 12 && node.offsetHeight >= 12;
        if (!inSight()) await playground.settled();
        return [node.dataset.control, inSight()];
      });
      if (!seen) hidden.push(id);
    }
    assert.deepEqual(hidden, [], view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 683);
  }
});

test("with reduced motion, the lift is up at once", async () => {
  await resize(user, 1366, 768);
  await user.show("step");
  await activate(user, "lens.lift");
  const heights = await user.page.evaluateHandle(() => {
    const seen = new Set();
    const look = () => seen.add(document.querySelector('[data-control="lift.rise"]')?.value);
    new MutationObserver(look).observe(controls, { subtree: true, attributes: true, childList: true });
    return seen;
  });
  await activate(user, "lift.use_square");
  assert.deepEqual(await heights.evaluate((seen) => [...seen].filter(Boolean)), ["100"]);
});
