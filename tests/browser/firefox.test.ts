// Playwright drives only its own build of Firefox, so Puppeteer drives the real one.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { load } from "../../dist/lib/index.js";
import { serve } from "../../tools/serve.ts";
import { assertNear, laptop } from "./harness.ts";

const needsDisplay = process.platform === "linux" && !process.env.DISPLAY;
const skip = needsDisplay && spawnSync("Xvfb", ["-help"]).error && "without a display or Xvfb, Firefox has no WebGL";

async function startDisplay() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]);
  after(() => screen.kill());
  process.env.DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
}

if (needsDisplay && !skip) await startDisplay();

async function startFirefox(t) {
  const options = { executablePath: ".tools/firefox/bin/firefox", headless: false, defaultViewport: laptop.viewport };
  const browser = await puppeteer.launch({ browser: "firefox", ...options });
  t.after(() => browser.close());
  return browser;
}

test("the main job in Firefox: click points, drag one, set C, and open the link in the single file", {
  skip,
}, async (t) => {
  const { server, address } = await serve(0);
  t.after(() => server.close());
  const page = await (await startFirefox(t)).newPage();
  await page.bringToFront();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const settle = () => page.evaluate(() => playground.settled());
  const state = () => settle().then(() => page.evaluate(() => playground.state()));
  const at = (...place) =>
    page.evaluate((x1, x2) => playground.toScreen(x1, x2), ...place).then((pixel) => pixel.map(Math.round));
  async function press(id) {
    const { x, y, width, height } = await (await page.$(`[data-control="${id}"]`)).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await settle();
  }

  await page.goto(address);
  await settle();
  await press("example.paper");
  await press("class.0");
  await page.mouse.click(...(await at(3, 1.5)));
  await settle();
  await page.mouse.move(...(await at(3, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await at(2, 3)), { steps: 4 });
  await page.mouse.up();
  await press("setup.cost.value");
  await page.keyboard.type("250\n");

  const shown = await state();
  assert.equal(shown.C, 250);
  for (const [k, wanted] of [2, 3, 4, 3, 1, 1, 3, 1.5].entries()) assertNear(shown.x.flat()[k], wanted, 0.021);
  const model = (await load()).train(shown, { kernel: "linear", C: 250, tolerance: 1e-10 });
  assertNear(shown.b, model.b, 1e-6);

  const { data, width } = PNG.sync.read(Buffer.from(await page.screenshot()));
  const blueness = ([x, y]) => data[4 * (y * width + x) + 2] - data[4 * (y * width + x)];
  assert.ok(blueness(await at(3.1, 3.2)) > 5 && blueness(await at(2.1, 0.9)) < -5, "each side has its class's colour");

  const { hash } = new URL(await page.evaluate(() => playground.link()));
  await page.goto(pathToFileURL(resolve("dist/site/smo-playground.html")) + hash);
  assert.deepEqual(await state(), shown);
  await press("data.iris");
  await page.waitForFunction(() => playground.state().x.length === 150);
  assert.deepEqual(faults, []);
});
