import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { unzipSync, zipSync } from "fflate";
import { mnistImages } from "../../tools/mnist.ts";
import { drop, dropPaths, skipWithoutTextbook, textbookFile } from "./files.ts";
import { handwriting, placings, write } from "./handwriting.ts";
import { assertNear, laptop, phone, startSite, userOf } from "./harness.ts";

const site = await startSite();
after(site.close);

const numbersIn = (words) =>
  words
    .replaceAll("−", "-")
    .replaceAll("- ", "-")
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);
const answer = async (user) => (await user.text("digits.answer")).split(": ")[1];

/** svm-train and svm-predict on the page's ten-class data, with its default settings. */
async function askLibsvm() {
  const images = mnistImages();
  const training = images.filter(({ test }) => !test).slice(0, 3000);
  const unseen = images.filter(({ test }) => test);
  const folder = mkdtempSync(join(tmpdir(), "digits-"));
  const row = ({ digit, levels }) =>
    `${digit}${levels.map((level, k) => (level ? ` ${k + 1}:${level / 15}` : "")).join("")}\n`;
  const run = (program, flags) => promisify(execFile)(program, flags.split(" "), { cwd: folder });
  try {
    writeFileSync(join(folder, "training"), training.map(row).join(""));
    writeFileSync(join(folder, "test"), unseen.map(row).join(""));
    const { stdout } = await run("svm-train", "-c 5 -g 0.025 training model");
    await run("svm-predict", "test model predictions");
    const predictions = readFileSync(join(folder, "predictions"), "utf8").split("\n").map(Number);
    const mistakes = unseen.flatMap(({ digit }, k) => (digit === predictions[k] ? [] : `${digit} → ${predictions[k]}`));
    return { support: Number(stdout.match(/Total nSV = (\d+)/)[1]), mistakes };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const libsvm = askLibsvm();
const user = await site.open();

test("MNIST is under 1 MB, is fetched only when the view opens, and trains 1 against 9", async () => {
  const fetched = () => user.page.evaluate(() => performance.getEntries().some(({ name }) => name.includes("mnist")));
  assert.ok(statSync("dist/site/data/mnist.bin").size < 1e6);
  assert.equal(await fetched(), false);
  await user.show("digits");
  assert.equal(await fetched(), true);
  assert.match(await user.text("digits.sides"), /“1” is the class \+1, and “9” is the class −1/);
  assert.match(await user.text("digits.status"), /optimum/);
  assert.match(await user.text("digits.credit"), /LeCun/);
  assert.match(readFileSync("dist/site/notices.txt", "utf8"), /LeCun/);
});

test("the prediction follows the stroke, and the terms add up to it", async () => {
  const { x, y, width } = await user.control("digits.pad").boundingBox();
  await user.drag([x + width / 2, y + 30], [x + width / 2, y + width - 30], () =>
    user.control("digits.answer").filter({ hasText: /: 1\b/ }).waitFor({ state: "attached" }),
  );
  await user.press("digits.clear");
  await write(user, 9);
  assert.equal(await answer(user), "9");
  const [towards, against, b, f] = numbersIn(await user.text("digits.sum"));
  assertNear(towards + against + b, f, 2e-3);
  assertNear(b, numbersIn(await user.text("digits.bias"))[0], 1e-3);
  const [first, second] = await Promise.all([0, 1].map((k) => user.text(`digits.pull.negative.${k}`).then(numbersIn)));
  assert.ok(first[0] <= second[0] && second[0] < 0);
});

test("an added drawing changes the model, and a link restores it with the settings, on a phone too", async () => {
  await user.type("setup.cost", "50");
  await user.press("digits.add"); // the nine, as a one
  assert.equal(await answer(user), "1");
  assert.match(await user.text("digits.support"), /of 601/);

  const other = await site.open(await user.link(), phone);
  assert.equal(await other.text("digits.sum"), await user.text("digits.sum"));
  assert.equal(await other.link(), await user.link());
  await other.press("digits.clear");
  const pad = await other.control("digits.pad").boundingBox();
  const touch = await other.page.context().newCDPSession(other.page);
  for (const [type, down] of [["touchStart", 0.9], ["touchMove", 0.5], ["touchMove", 0.1], ["touchEnd"]]) {
    const touchPoints = down ? [{ x: pad.x + pad.width / 2, y: pad.y + down * pad.height }] : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await other.settle();
  assert.equal(await answer(other), "1");
  assert.deepEqual(await other.control("digits.pad").boundingBox(), pad, "a finger on the pad must not scroll it");
  await other.page.close();

  await user.press("bar.undo");
  assert.equal(await answer(user), "9");
  await user.press("bar.undo");
});

test("the keys draw, and step through the test images", async () => {
  await user.control("digits.pad").focus();
  for (const key of ["Delete", "Space", "ArrowDown", "ArrowDown", "Space"]) await user.page.keyboard.press(key);
  await user.settle();
  assert.equal(await answer(user), "1");
  for (const digit of ["9", "1"]) {
    await user.control("digits.test_image").press("Enter");
    await user.settle();
    assert.equal(await answer(user), digit);
  }
});

test("the pictures come back after a lost context", async () => {
  await user.page.mouse.move(0, 0);
  await user.settle();
  const clip = await user.control("digits.next_along").boundingBox();
  const before = await user.page.screenshot({ clip });
  await user.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event("webglcontextlost"), loser.loseContext()]);
    await Promise.all([event("webglcontextrestored"), loser.restoreContext()]);
  });
  await user.settle();
  assert.ok(before.equals(await user.page.screenshot({ clip })));
});

test("with the linear kernel, w · x + b is f(x)", async () => {
  await user.press("digits.tab.weights");
  await user.press("digits.use_linear");
  const [, , b, f] = numbersIn(await user.text("digits.sum"));
  assertNear(numbersIn(await user.text("digits.wx"))[0] + b, f, 2e-3);
  await user.press("digits.tab.mistakes");
  await user.press("kernel.rbf");
});

test("the ten-class model agrees with LIBSVM's, and gets at least 93% of unseen digits right", async (t) => {
  await user.press("digits.contest.all");
  const { support, mistakes } = await libsvm;
  const [errors, unseen] = numbersIn(await user.text("digits.test_errors"));
  const [kept, trained] = numbersIn(await user.text("digits.support"));
  t.diagnostic(`${errors} errors in ${unseen}; ${kept} support vectors, and LIBSVM has ${support}`);
  assert.deepEqual([trained, unseen], [3000, 1000]);
  assert.ok(errors <= 70);
  assert.deepEqual((await user.text("digits.mistakes")).split(", "), mistakes);
  const nines = (await user.text("test.confusion.9")).match(/\d+(?= predicted)/g).map(Number);
  const missed = (digit) => mistakes.filter((mistake) => mistake === `9 → ${digit}`).length;
  assert.deepEqual(nines.slice(0, 9), [0, 1, 2, 3, 4, 5, 6, 7, 8].map(missed));
  // Both stop at a tolerance of 1e-3, which leaves it open whether the very smallest α are 0.
  assertNear(kept, support, 0.005 * support);
});

test("of the ten digits drawn small, large and off-centre, at least 85% are recognised", async (t) => {
  await user.press("digits.tab.weights"); // the least to paint
  const missed = [];
  for (const [name, placing] of Object.entries(placings)) {
    for (const digit of handwriting.keys()) {
      await user.control("digits.pad").press("Delete");
      await write(user, digit, placing);
      const read = await answer(user);
      if (read !== String(digit)) missed.push(`${name} ${digit} as ${read}`);
    }
  }
  t.diagnostic(`missed ${missed.length} of 30: ${missed}`);
  assert.ok(missed.length <= 0.15 * 30, missed.join());
});

test("digits.zip gives the textbook's table, and each row's optimum", skipWithoutTextbook, async () => {
  const junk = { "__MACOSX/digits/._1_0.txt": new Uint8Array(9), "digits/Thumbs.db": new Uint8Array(9) };
  await drop(user, { "digits.zip": zipSync({ ...unzipSync(textbookFile("digits.zip")), ...junk }, { level: 1 }) });
  await user.control("digits.dimensions").filter({ hasText: "1024" }).waitFor({ state: "attached" });
  await user.press("digits.tab.table");
  await user.control("trials.status").waitFor({ state: "detached" });
  // The table's row, the dual objective, b, support vectors and test errors. k1 = 20 is not in the book's table.
  for (const [row, dual, b, support, errors] of [
    [0, 200.955, -0.01493, 402, 97],
    [1, 133.753, -0.18538, 402, 6],
    [2, 27.5081, -0.19337, 173, 1],
    [undefined, 51.0906, -0.11077, 78, 2],
    [3, 302.76, -0.0358, 68, 2],
    [4, 1234.2, -0.03339, 68, 2],
    [5, 0.249247, -0.68098, 68, 2],
  ]) {
    if (row === undefined) await user.type("setup.gamma", "1/400");
    else await user.press(`digits.table.${row}`);
    const shown = async (id) => numbersIn(await user.text(`digits.${id}`));
    assertNear((await shown("dual"))[0], dual, 2e-5 * dual);
    assertNear((await shown("bias"))[0], b, 1e-4);
    assert.deepEqual(
      [await shown("support"), await shown("test_errors")],
      [
        [support, 402],
        [errors, 186],
      ],
    );
    if (row === undefined) continue;
    const optimum = `Training error 0.0%, Test error ${((100 * errors) / 186).toFixed(1)}%, Support vectors ${support};`;
    assert.ok((await user.text(`digits.table.${row}`)).includes(`${optimum} The textbook's rule: Training error`));
  }
  for (const digit of [1, 9]) {
    await user.control("digits.pad").press("Delete");
    await write(user, digit, placings["off-centre"]);
    assert.equal(await answer(user), String(digit));
  }
});

test("a dropped folder of bitmaps is trained on, and one with no test part holds some out", async () => {
  const folder = mkdtempSync(join(tmpdir(), "digits-"));
  const bitmap = (digit, k) =>
    Array.from({ length: 32 }, (_, y) =>
      (digit === 1 ? `${"0".repeat(9 + k)}111` : y < k + 2 ? "1".repeat(30) : "").padEnd(32, "0"),
    ).join("\r\n");
  for (let k = 0; k < 20; k++)
    writeFileSync(join(folder, `${k < 10 ? 1 : 7}_${k}.txt`), bitmap(k < 10 ? 1 : 7, k % 10));
  writeFileSync(join(folder, ".DS_Store"), "junk");
  await dropPaths(user, [folder]);
  await user.control("digits.support").filter({ hasText: "of 16" }).waitFor({ state: "attached" });
  rmSync(folder, { recursive: true });
  assert.match(await user.text("digits.test_errors"), /of 4/);
  assert.match(await user.notice(), /every fifth/);
});

test("a failed download says so, and can be tried again", async () => {
  const page = await site.blank(laptop);
  const offline = userOf(page);
  await page.route("**/mnist.bin", (route) => route.abort(), { times: 1 });
  await page.goto(site.address);
  await offline.settle();
  await offline.show("digits");
  assert.match(await offline.text("digits.waiting"), /could not be loaded/);
  await offline.press("digits.retry");
  assert.match(await offline.text("digits.support"), /of 600/);
});
