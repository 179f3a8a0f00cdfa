// Gives the downloaded files to the programs that they are meant for.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { load } from "../../dist/lib/index.js";
import { assertNear, startSite } from "./harness.ts";

const svm = await load();
const folder = mkdtempSync(join(tmpdir(), "export-"));
const site = await startSite();
const user = await site.open();
const { page } = user;
after(async () => {
  rmSync(folder, { recursive: true });
  await site.close();
});

const read = (name) => readFileSync(join(folder, name), "utf8");

/** Downloads those files, and returns the commands that the dialog shows for LIBSVM. */
async function save(...names) {
  await page.click("#export");
  for (const name of names) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(`button[name="${name}"]`)]);
    await download.saveAs(join(folder, download.suggestedFilename()));
  }
  const shown = { commands: await page.textContent("dialog pre"), words: await page.textContent("dialog") };
  await page.keyboard.press("Escape");
  return shown;
}

function predictions(commands) {
  execSync(commands, { cwd: folder });
  return read("predictions.txt").trim().split("\n").map(Number);
}

/** The SVG as a browser parses it. */
function parsedSvg() {
  return page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml");
    const all = (selector) => [...svg.querySelectorAll(selector)];
    return {
      tags: [...new Set(all("*").map((node) => node.localName))],
      words: all("text").map((node) => node.textContent),
      boundaries: all(".boundary").map((node) => node.getAttribute("d")),
      markers: all("g[clip-path] path[transform]").map((node) => node.getAttribute("transform")),
    };
  }, read("plot.svg"));
}

test("the tables, the model and the scene are the page's own", async () => {
  await user.type("setup.cost", "0.3");
  const { x, y, alphas, b, gamma } = await user.state();
  const f = (at) =>
    x.reduce((sum, z, i) => sum + alphas[i] * y[i] * Math.exp(-gamma * Math.hypot(at[0] - z[0], at[1] - z[1]) ** 2), b);
  const files = ["points.csv", "alphas.csv", "model.txt", "training.txt", "scene.smo", "plot.svg", "plot.png"];
  const { commands, words } = await save(...files);

  const points = await svm.read(read("points.csv"));
  assert.deepEqual([points.x, points.y], [x, y]);
  const table = await svm.read(read("alphas.csv"), { features: ["alpha"], label: "y" });
  assert.deepEqual(table.x.flat(), alphas);
  const predicted = x.map((point) => Math.sign(f(point)));
  assert.notDeepEqual(predicted, y);
  assert.deepEqual(predictions(commands), predicted);
  assert.doesNotMatch(words, /labels are numbers/);
  assert.equal(
    (await page.evaluate(() => playground.link())).split("=")[1],
    readFileSync(join(folder, "scene.smo")).toString("base64url"),
  );

  // The markers give the figure's scale, by which its boundary must lie on f = 0.
  const { boundaries, markers } = await parsedSvg();
  const numbers = (words) => words.match(/-?[\d.]+/g).map(Number);
  assert.equal(markers.length, x.length);
  const toPlane = [0, 1].map((axis) => {
    const values = x.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [from, to] = [low, high].map((value) => numbers(markers[values.indexOf(value)])[axis]);
    return (pixel) => low + ((high - low) * (pixel - from)) / (to - from);
  });
  const inside = boundaries[0]
    .match(/[\d.]+ [\d.]+/g)
    .map(numbers)
    .filter(([across, down]) => across > 84 && across < 834 && down > 40 && down < 624);
  assert.ok(inside.length > 200);
  for (const [across, down] of inside) assertNear(f([toPlane[0](across), toPlane[1](down)]), 0, 2e-3);

  // The last marker is painted over the rings of its neighbours.
  const png = PNG.sync.read(readFileSync(join(folder, "plot.png")));
  const [across, down] = numbers(markers[y.lastIndexOf(1)]).map((length) => Math.round(2 * length));
  const start = 4 * (down * png.width + across);
  assert.deepEqual([png.width, ...png.data.subarray(start, start + 3)], [2140, 0x15, 0x66, 0xc4]);
});

test("three named classes, standardised and split: svm-predict agrees, and names stay text", async () => {
  const names = ["</text><script>alert(1)</script>", "=1+1", '猫 & "dog"'];
  const x = Array.from({ length: 90 }, (_, i) => [
    (i % 3) + Math.sin(7 * i),
    5000 + 900 * Math.cos(3 * i) + 400 * (i % 3),
  ]);
  await user.load({ x, y: x.map((_, i) => names[i % 3]), kernel: "rbf", C: 2, gamma: 0.5 });
  await user.control("data.test").selectOption({ index: 1 });
  await user.press("data.standardise");
  const files = ["training.csv", "test.csv", "model.txt", "model.range", "test.txt", "model.py", "plot.svg"];
  const { commands, words } = await save(...files);
  assert.ok(words.includes(names.map((name, k) => `${k} = ${name}`).join(", ")));

  const [training, held] = await Promise.all([svm.read(read("training.csv")), svm.read(read("test.csv"))]);
  assert.deepEqual([training.y.length, held.y.length], [63, 27]);
  assert.match(read("test.csv"), /^\uFEFF.*'=1\+1/s);
  const wrong = predictions(commands).filter((label, k) => names[label] !== held.y[k]).length;
  assert.ok(wrong > 0);
  assert.match(await user.text("test.test_error"), new RegExp(`\\b${wrong}/27`));
  assert.match(read("model.py"), /StandardScaler\(\).*X_test/s);

  const svg = await parsedSvg();
  assert.deepEqual(svg.tags.sort(), ["clipPath", "g", "path", "rect", "svg", "text", "title"]);
  assert.equal(svg.boundaries.length, 3);
  for (const name of names) assert.ok(svg.words.includes(name), name);
});

test("with no model, only the files that need none are offered", async () => {
  await user.load({ x: [[0, 0]], y: [1] });
  await page.click("#export");
  const disabled = await page.locator("dialog button:disabled").allTextContents();
  assert.deepEqual(disabled, ["plot.png", "plot.svg", "alphas.csv", "model.txt"]);
  assert.match(await page.textContent("#export-status"), /class/);
});
