import assert from "node:assert/strict";
import { after, test } from "node:test";
import { activate, choose, everyDialog, everyView, present, quick, resize, startQuickSite, turnTo } from "./errands.ts";
import { assertNear, phone } from "./harness.ts";

const site = await startQuickSite();
after(site.close);

const user = await site.open(site.address, { ...quick, ...phone, deviceScaleFactor: 0.5 });
const { page } = user;
const screen = await page.context().newCDPSession(page);

/** Each finger goes from one place to another. */
async function swipe(...fingers) {
  const touch = (type, share) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      // The fingers have rested before they lift. After a fling, the browser would swallow the next tap.
      timestamp: Date.now() / 1000 - 0.5,
      touchPoints: fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + share * (toX - x),
        y: y + share * (toY - y),
      })),
    });
  await touch("touchStart", 0);
  for (const share of [0.25, 0.5, 1]) await touch("touchMove", share).then(user.settle);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await user.settle();
}

async function tap(place) {
  await page.touchscreen.tap(...place);
  await user.settle();
}

const unitLength = async () => (await user.at(1, 0))[0] - (await user.at(0, 0))[0];

test("on a phone, fingers add, drag, pan and pinch", async () => {
  await activate(user, "example.paper");
  await tap(await user.at(2, 2.5));
  await swipe([await user.at(4, 3), await user.at(3.5, 2)]);
  const { x } = await user.state();
  for (const [k, wanted] of [3, 3, 3.5, 2, 1, 1, 2, 2.5].entries()) assertNear(x.flat()[k], wanted, 0.051);

  const [left, top] = await user.at(3, 1);
  await swipe([
    [left, top],
    [left - 40, top - 20],
  ]);
  assertNear((await user.at(3, 1))[0], left - 40, 1);
  const before = await unitLength();
  await swipe(
    [
      [170, 200],
      [140, 200],
    ],
    [
      [230, 200],
      [260, 200],
    ],
  );
  assertNear((await unitLength()) / before, 2, 0.05);
  assert.deepEqual((await user.state()).x, x);
});

test("the on-screen keys zoom and move a point by single taps", async () => {
  await activate(user, "bar.fit");
  await choose(user, "keypad.title");
  await user.settle();
  const before = await unitLength();
  await page.getByLabel("Zoom out", { exact: true }).tap();
  assertNear((await unitLength()) / before, 0.8, 1e-3);
  await user.settle();
  await tap(await user.at(3, 3));
  await page.getByLabel("Right", { exact: true }).tap();
  assert.ok((await user.state()).x[0][0] > 3);
  await choose(user, "keypad.title");
});

test("a finger scrolls the panel without pressing anything, and a value takes the number pad", async () => {
  const before = await user.state();
  const field = user.control("setup.cost.value");
  for (let swipes = 0; (await field.boundingBox()).height < 44; swipes++) {
    assert.ok(swipes < 10);
    await swipe([
      [150, 800],
      [150, 620],
    ]);
  }
  assert.deepEqual(await user.state(), before);
  await field.tap();
  assert.equal(await page.evaluate(() => document.activeElement.inputMode), "decimal");
  await page.keyboard.insertText("7.5");
  await page.keyboard.press("Enter");
  await user.settle();
  assert.equal((await user.state()).C, 7.5);
});

/** In the page: the largest that each control gets while the panels are scrolled through. */
async function controlSizes() {
  const sizes = {};
  function measure() {
    for (const node of document.querySelectorAll(
      "header button, #controls > :is(button, input, select, [role=application])",
    )) {
      if (!node.checkVisibility()) continue;
      const { left, right, height } = node.getBoundingClientRect();
      // A table's lines are alike, and it has too many to scroll through.
      const id = (node.dataset.control ?? node.id).replace(/^table\.line.*/, "table.line");
      sizes[id] = [Math.round(Math.min(right, innerWidth) - left), Math.max(Math.round(height), sizes[id]?.[1] ?? 0)];
    }
  }
  const panels = document.querySelectorAll('[data-control^="scroll."]:not([data-control$=table])');
  for (let key = "Home", seen = ""; seen !== controls.innerHTML; key = "PageDown") {
    seen = key === "Home" ? "" : controls.innerHTML;
    for (const panel of panels) panel.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await playground.settled();
    measure();
  }
  return sizes;
}

/** The heat map's 54 cells share the screen. */
const least = (id) => (id.startsWith("tune.cell") ? 24 : 44);

test("in every view, on a phone and a tablet, either way up, each control is 44 px or more", async () => {
  await activate(user, "example.moons");
  const small = new Set();
  for await (const view of everyView(user)) {
    for (const [width, height] of [
      [844, 390],
      [820, 1180],
      [1180, 820],
      [390, 844],
    ]) {
      await resize(user, width, height);
      for (const panel of (await present(user, "shell.setup")) ? ["details", "setup"] : ["setup"]) {
        await turnTo(user, panel);
        for (const [id, size] of Object.entries(await page.evaluate(controlSizes)))
          if (Math.min(...size) < least(id)) small.add(`${view} at ${width}: ${id} ${size}`);
      }
    }
  }
  assert.deepEqual([...small], []);
});

/** In the page. A box counts with its label, and a link or button in running text is as tall as its line. */
function smallTargets() {
  const scope = document.querySelector("dialog") ?? document;
  return Array.from(scope.querySelectorAll(":is(a, button, input, select, summary, textarea):not(#controls > *, p *)"))
    .filter((node) => node.checkVisibility())
    .flatMap((node) => {
      const { width, height } = (node.closest("label") ?? node).getBoundingClientRect();
      return Math.min(width, height) < 43.5 ? `${node.id || node.textContent || node.type}: ${width} × ${height}` : [];
    });
}

test("on a phone, so is each control of the dialogs and the Learn panel, and none scrolls sideways", async () => {
  await user.show("play");
  const faults = [];
  for await (const name of everyDialog(user)) {
    faults.push(...(await page.evaluate(smallTargets)).map((target) => `${name}: ${target}`));
    const sheets = page.locator("dialog, .sheet, #views");
    if (await sheets.evaluateAll((all) => all.some((node) => node.scrollWidth > node.clientWidth)))
      faults.push(`${name} is too wide`);
  }
  assert.deepEqual(faults, []);
});
