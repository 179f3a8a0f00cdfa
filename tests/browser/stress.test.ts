// Random clicks, drags, keys and changes of view. STRESS_ACTIONS=20000 makes a long run, and STRESS_SEED another one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { generator } from "../bench/cases.ts";
import { fitStopwatch } from "../bench/stopwatch.ts";
import { startSite, userOf } from "./harness.ts";

const actions = Number(process.env.STRESS_ACTIONS ?? 300);
const random = generator(Number(process.env.STRESS_SEED ?? 1));
/** Sent without waiting, as by someone much faster than the page. */
const burst = 10;

const oneOf = (items) => items[Math.floor(random() * items.length)];
const keys = [..."nprcf+-", "Enter", "Delete", "Escape", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
const typed = ["0", "1", "3", "20", "0,01", "1e-9", "1e9", "-2", "1e400", "abc", "", "1/0"];
/** These leave the canvas, or only make the run slow. */
const leftAlone = /^(data\.open|digits\.(open|folder|per_digit|contest\.all|tab\.table)|example\.size$)/;

const site = await startSite();
after(site.close);
const page = site.watch(await site.blank({ viewport: { width: 1200, height: 760 }, deviceScaleFactor: 0.5 }));
const lap = await fitStopwatch(page);
const devtools = await page.context().newCDPSession(page);
const user = userOf(page);

const mouse = (type, [x, y], button = "left") =>
  devtools.send("Input.dispatchMouseEvent", { type, x, y, button, clickCount: 1 });
const within = ({ x, y, width, height }) => [x + width * random(), y + height * random()];

function pointerAction(buttons, surfaces) {
  const { box } = oneOf(surfaces.length > 0 && random() < 0.5 ? surfaces : buttons);
  const from = within(box);
  const to = random() < 0.6 ? from : within(box);
  const button = random() < 0.15 ? "right" : "left";
  if (random() < 0.05) {
    const [x, y] = from;
    return devtools.send("Input.dispatchMouseEvent", {
      type: "mouseWheel",
      x,
      y,
      deltaX: 0,
      deltaY: oneOf([-300, 300]),
    });
  }
  return Promise.all([
    mouse("mousePressed", from, button),
    mouse("mouseMoved", to, button),
    mouse("mouseReleased", to, button),
  ]);
}

function keyAction() {
  const withControl = random() < 0.2;
  const key = withControl ? oneOf([..."zzy"]) : oneOf(keys);
  return devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, modifiers: withControl ? 2 : 0 });
}

/** What is in HTML: a tab, a menu's option or a typed value. */
function formAction(controls) {
  const fields = controls.filter(({ type }) => type === "text" || type === "select-one");
  if (fields.length === 0 || random() < 0.3) {
    const tab = `#view-${oneOf(["play", "play", "step", "step", "step", "tune", "digits"])}`;
    return page.evaluate((selector) => document.querySelector(selector).click(), tab);
  }
  return page.evaluate(
    ([id, words, share]) => {
      const field = document.querySelector(`[data-control="${id}"]`);
      if (field?.options) field.selectedIndex = Math.floor(share * field.length);
      else if (field) field.value = words;
      field?.dispatchEvent(new Event("change"));
    },
    [oneOf(fields).id, oneOf(typed), random()],
  );
}

async function look() {
  const { controls, words } = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    const nodes = [...document.querySelectorAll("[data-control]")];
    return {
      controls: nodes.map((node) => ({
        id: node.dataset.control,
        type: node.type ?? node.role,
        box: node.getBoundingClientRect().toJSON(),
      })),
      words: nodes.map((node) => `${node.dataset.control} ${node.textContent} ${node.defaultValue ?? ""}`),
    };
  });
  const broken = words.filter((line) => /\b(nan|inf|infinity)\b|\{\d\}/i.test(line));
  if (broken.length > 0) assert.fail(`${broken.join("\n")}\nat ${await user.link()}`);
  return controls.filter(({ id, box }) => box.height > 4 && !leftAlone.test(id));
}

async function memory() {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  return { engine: (await lap()).megabytes, scripts: usedSize / 2 ** 20, nodes };
}

test(`${actions} random actions cause no error, show no NaN and leak nothing`, async (context) => {
  await page.goto(site.address);
  await user.settle();
  const readings = [];
  for (let done = burst; done <= actions; done += burst) {
    const controls = await look();
    const buttons = controls.filter(({ type }) => type === "button" || type === "range");
    const surfaces = controls.filter(({ type }) => type === "application");
    const next = () => (random() < 0.25 ? keyAction() : pointerAction(buttons, surfaces));
    await Promise.all(Array.from({ length: burst - 1 }, next));
    await formAction(controls);
    if (done % (actions / 5) === 0) readings.push(await memory());
  }
  context.diagnostic(JSON.stringify(readings));
  // A short run is still meeting new views, so only a long one can tell a leak.
  if (actions >= 10_000) {
    const [warm, last] = [readings[1], readings[4]];
    assert.ok(last.engine <= 1.25 * warm.engine && last.scripts <= warm.scripts + 2 && last.nodes <= warm.nodes + 1000);
  }

  await look();
  await user.show("play");
  await user.load({
    x: [
      [0, 0],
      [2, 0],
    ],
    y: [-1, 1],
    kernel: "linear",
    C: 10,
  });
  assert.deepEqual((await user.state()).alphas, [0.5, 0.5]);
});
