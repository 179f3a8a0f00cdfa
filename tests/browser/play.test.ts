import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "../../dist/lib/index.js";
import { examplesIn } from "../library/examples.ts";
import { assertNear, paper, phone, startSite } from "./harness.ts";

const site = await startSite();
after(site.close);
const user = await site.open();
const svm = await load();

/** The library's model of what the page shows, which the page's own must match. */
function modelOf({ x, y, kernel, C, gamma, degree, coef0 }) {
  return svm.train({ x, y }, { kernel, C, gamma, degree, coef0, tolerance: 1e-9 });
}

async function assertOptimal() {
  const state = await user.state();
  assert.equal(state.status, "converged");
  assertNear(state.objective, modelOf(state).objective, 1e-7 * state.objective);
  return state;
}

test("it opens on a solved example with a hint, and then draws nothing", async () => {
  assert.equal((await assertOptimal()).x.length, 60);
  assert.match(await user.text("hint"), /Click or tap to add/);
  const frames = await user.page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => ++asked && request(callback);
    for (let k = 0; k < 20; k++) await new Promise(request);
    window.requestAnimationFrame = request;
    return asked;
  });
  assert.equal(frames, 0);
});

test("the pixels agree with f(x): each side has its colour, and the boundary is drawn at f = 0", async () => {
  const state = await user.state();
  const model = modelOf(state);
  const pixel = await user.pixels();
  const [origin, unit] = [await user.at(0, 0), await user.at(1, 1)];
  const onScreen = (place) => place.map((value, axis) => origin[axis] + value * (unit[axis] - origin[axis]));
  const f = (place) => model.decision([place])[0];
  const isClear = ([a, b]) => state.x.every(([c, d]) => Math.hypot(a - c, b - d) > 0.55);
  let [shaded, crossings] = [0, 0];
  for (let down = -2.45; down < 2.4; down += 0.2) {
    for (let across = -2.75; across < 3.3; across += 0.2) {
      const [here, next] = [
        [across, down],
        [across + 0.2, down],
      ];
      if (!isClear(here) || !isClear(next)) continue;
      const [red, , blue] = pixel(onScreen(here));
      if (Math.abs(f(here)) > 0.4) {
        assert.equal(blue > red, f(here) > 0, `the colour at ${here}`);
        shaded++;
      }
      if (f(here) * f(next) > 0) continue;
      let [low, high] = [across, across + 0.2];
      while (high - low > 1e-4) {
        const middle = (low + high) / 2;
        [low, high] = f([middle, down]) * f(here) > 0 ? [middle, high] : [low, middle];
      }
      assert.ok(Math.max(...pixel(onScreen([low, down]))) < 130, `no boundary at ${low}, ${down}`);
      crossings++;
    }
  }
  assert.ok(shaded > 200 && crossings > 10, `${shaded} places, ${crossings} crossings`);
});

test("the example in docs/page-api.md gives the values that it shows", async () => {
  const { program, check } = examplesIn("docs/page-api.md");
  check(await user.page.evaluate(`(async () => { ${program}; return shown; })()`));
});

test("three points on paper give the digits of a hand calculation", async () => {
  await user.load(paper);
  assert.equal(await user.text("solution.bias"), "Bias b: −2.000");
  assert.equal(await user.text("solution.margin"), "Margin 2/‖w‖: 2.828");
  assert.equal(await user.text("solution.w"), "Weights w: (0.500, 0.500)");
  await user.press("tool.probe");
  await user.click(await user.at(3, 2));
  assert.match(await user.text("selection.title"), /\(3, 2\)/);
  assert.match(await user.text("selection.term.0"), /0\.250 × 15\.000 = 3\.750/);
  assert.match(await user.text("selection.sum"), /0\.500$/);

  await user.press("bar.table");
  await user.press("table.line.2");
  assert.match(await user.text("selection.title"), /Point 2 at \(1, 1\)/);
  await user.press("sort.table.f");
  assert.equal(
    await user.page.locator("[data-control^='table.line.']").first().getAttribute("data-control"),
    "table.line.2",
  );
  await user.press("bar.table");
});

test("points are added, dragged, relabelled, erased and sprayed, and all of it undoes", async () => {
  await user.load(paper);
  await user.press("tool.add");
  await user.press("class.0");
  await user.click(await user.at(2, 1));
  assert.deepEqual((await assertOptimal()).x[3], [2, 1]);

  await user.drag(await user.at(2, 1), await user.at(2.5, 2), async () => {
    assert.deepEqual((await assertOptimal()).x[3], [2.5, 2]);
  });
  await user.press("tool.relabel");
  await user.click(await user.at(2.5, 2));
  assert.deepEqual((await assertOptimal()).y, [1, 1, -1, 1]);
  await user.press("tool.erase");
  await user.click(await user.at(4, 3));
  assert.equal((await user.state()).x.length, 3);
  await user.press("tool.spray");
  await user.drag(await user.at(1, 2.5), await user.at(2, 2.5));
  assert.ok((await assertOptimal()).x.length > 10);

  for (let k = 0; k < 5; k++) await user.page.keyboard.press("ControlOrMeta+z").then(user.settle);
  assert.deepEqual((await user.state()).x, paper.x);
  await user.press("bar.redo");
  assert.equal((await user.state()).x.length, 4);
});

test("a drag that begins and ends between two frames moves the point all the way", async () => {
  await user.load(paper);
  await user.press("tool.add");
  const devtools = await user.page.context().newCDPSession(user.page);
  const [from, to] = [await user.at(3, 3), await user.at(2, 3)];
  const send = (type, [x, y]) =>
    devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  await Promise.all([send("mousePressed", from), send("mouseMoved", to), send("mouseReleased", to)]);
  await user.settle();
  assert.deepEqual((await user.state()).x[0], [2, 3]);
});

test("the solution follows a slider while it is held, and a typed value is exact", async () => {
  await user.press("example.overlapping");
  await user.drag(await user.placeOn("setup.cost", 0.5), await user.placeOn("setup.cost", 0.2), async () => {
    assert.ok((await assertOptimal()).C < 0.1);
  });
  await user.type("setup.cost", "0,123");
  assert.equal((await assertOptimal()).C, 0.123);
  await user.type("setup.cost", "-1");
  assert.match(await user.notice(), /“-1” is not a number from/);
  assert.equal((await user.state()).C, 0.123);
});

test("the plot pans, zooms and fits", async () => {
  await user.load(paper);
  await user.press("tool.add");
  const [x, y] = await user.at(1, 3);
  await user.drag([x, y], [x + 40, y + 30]);
  assertNear((await user.at(1, 3))[0], x + 40, 0.01);
  const width = async () => (await user.at(2, 0))[0] - (await user.at(1, 0))[0];
  const before = await width();
  await user.page.mouse.wheel(0, -200);
  await user.page.waitForFunction(
    (old) => playground.toScreen(2, 0)[0] - playground.toScreen(1, 0)[0] > 1.2 * old,
    before,
  );
  await user.press("bar.fit");
  assertNear((await user.at(1, 3))[0], x, 0.01);
  assert.equal((await user.state()).x.length, 3);
});

test("a scene with no answer says what it needs, and never NaN", async () => {
  await user.press("setup.clear");
  assert.match(await user.text("solution.verdict"), /add points of both classes/);
  await user.click(await user.at(2, 2));
  assert.match(await user.text("solution.verdict"), /other class/);
  await user.load({
    x: [
      [1, 1],
      [1, 1],
    ],
    y: [-1, 1],
    kernel: "linear",
    C: 3,
  });
  assert.match(await user.text("solution.margin"), /unbounded/);
  assert.deepEqual((await user.state()).alphas, [3, 3]);
  await assert.rejects(user.load({ ...paper, C: 0 }), /C/);
});

test("a long solve shows its progress, and gives way to the next edit", async () => {
  const x = Array.from({ length: 3000 }, (_, k) => [Math.sin(k * k), Math.cos(7 * k)]);
  const hopeless = { x, y: x.map((_, k) => k % 2), gamma: 20, C: 1e9 };
  await user.page.evaluate((scene) => playground.load(scene), hopeless);
  await user.page.getByText(/Solving: \d+ steps/).waitFor({ state: "attached" });
  await user.load(paper);
  assertNear((await user.state()).b, -2);
});

test("a tap on a phone adds a point under the finger", async () => {
  const owner = await site.open(site.address, phone);
  await owner.load(paper);
  await owner.page.touchscreen.tap(...(await owner.at(2, 3)));
  await owner.settle();
  const [across, up] = (await owner.state()).x[3];
  assertNear(Math.hypot(across - 2, up - 3), 0, 0.03);
  assert.match(`${across} ${up}`, /^\d(\.\d\d?)? \d(\.\d\d?)?$/);
  await owner.page.close();
});

test("a browser without WebGL2 or SIMD is told which it lacks", async () => {
  const lacks = {
    WebGL2: () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }),
    SIMD: () => Object.assign(WebAssembly, { validate: () => false }),
  };
  for (const [feature, disable] of Object.entries(lacks)) {
    const page = await site.blank();
    await page.addInitScript(disable);
    await page.goto(site.address);
    await page.getByText(new RegExp(`needs.*${feature}`)).waitFor();
    await page.close();
  }
});
