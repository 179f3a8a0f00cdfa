import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { after, test } from "node:test";
import { zipSync } from "fflate";
import { deskOf } from "./classroom.ts";
import { drop, dropPaths, onDisk, skipWithoutTextbook, textbookFile } from "./files.ts";
import { assertNear, startSite } from "./harness.ts";

const site = await startSite();
const user = await site.open();
const { page } = user;
after(site.close);

const field = (name) => page.locator(`dialog[open] [id="import.${name}"]`);
const saying = (words) => field("status").filter({ hasText: words }).waitFor();
const supportVectors = ({ alphas }) => alphas.filter((alpha) => alpha > 0).length;

async function accept() {
  await field("use").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await user.settle();
  return user.state();
}

test("a test file joins the example on the plot, whose classes are −1 and +1", async () => {
  await user.pick("data.test", "Test file");
  await drop(user, { "unseen.txt": "-1 1 1\n-1 1 -1\n1 -1 -1\n" });
  await saying("Rows: 3, and 0 left out");
  const { x, testErrors } = await accept();
  assert.deepEqual([x.length, testErrors], [60, 1]);
});

test("a sparse test file joins its training file after a reload too", async () => {
  await drop(user, { a1a: "1 1:1 3:2\n-1 2:1\n1 1:2\n-1 2:3\n" });
  await accept();
  await page.reload();
  await user.settle();
  await user.pick("data.test", "Test file");
  await drop(user, { "a1a.t": "1 1:2\n1 2:3\n" });
  assert.equal((await accept()).testErrors, 1);
  await user.press("example.moons");
});

test("a picked file is previewed, its columns are chosen, and the import can be undone", async () => {
  const before = await user.state();
  const rows = [
    "1;1,5;4000;<b>猫</b>;x;2",
    "2;2,5;NA;dog;y;1",
    "3;3;5200;Dog;x;1",
    "4;0,5;3100;<b>猫</b>;y;2",
    "5;4;6000;Dog;x;2",
  ];
  await user.press("data.open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), field("pick").click()]);
  await chooser.setFiles(
    onDisk({ "pets.csv": `\ufeffMy pets\r\n\r\nid;age (y);mass (g);label;note;ward\r\n${rows.join("\r\n")}` }),
  );
  await saying("Rows: 4, and 1 left out. Features: 3. Classes: <b>猫</b> (2), Dog (2).");
  assert.match(await field("notes").textContent(), /line 5, under “mass \(g\)”.*note.*Standardise will be on/);

  await field("column.5").selectOption({ label: "Label" });
  await saying("Classes: 1 (1), 2 (3)");
  const { x, y, standardise } = await accept();
  assert.deepEqual([x.flat(), y, standardise], [[1.5, 4000, 3, 5200, 0.5, 3100, 4, 6000], [2, 1, 2, 2], true]);
  await user.press("bar.undo");
  assert.deepEqual(await user.state(), before);
});

test("a refused file names its cause and leaves the scene alone, and a menu settles an encoding", async () => {
  const before = await user.link();
  const [huge] = onDisk({ "huge.csv": "" });
  truncateSync(huge, 100_000_001);
  await dropPaths(user, [huge]);
  await saying("more than 100 MB");
  for (const [name, contents, cause] of [
    ["book.xlsx", zipSync({ "[Content_Types].xml": new Uint8Array(1) }), "Copy its cells"],
    ["long.csv", "1,2,a\n".repeat(100_001), /100,?000/],
    ["ragged.csv", "x,z,label\n1,2,a\n3,4,b\n5,6,7,b\n8,9,a", "Line 4 has 4 cells"],
    ["gbk.csv", Buffer.from("1,2,\xc3\xa8\n3,4,\xb9\xb7\n", "latin1"), "not UTF-8"],
  ]) {
    await drop(user, { [name]: contents });
    await saying(cause);
    assert.ok(await field("use").isDisabled());
  }
  await field("encoding").selectOption("GBK");
  await saying("狗 (1), 猫 (1)");
  await drop(user, { "broken.smo": "not a scene" });
  await page.locator("#notice", { hasText: "Your scene is as it was" }).waitFor();
  assert.equal(await user.link(), before);
});

test("cells pasted from a spreadsheet are read", async () => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a\tb\tkind\r\n1\t20%\tyes\r\n3\t40%\tno\r\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  const { x, y } = await accept();
  assert.deepEqual(
    [x.flat(), y],
    [
      [1, 20, 3, 40],
      ["yes", "no"],
    ],
  );
});

test("Iris: three classes by vote, any pair, all features, and a split with its confusion matrix", async () => {
  await user.press("data.iris");
  await page.locator("#notice", { hasText: "Fisher" }).waitFor();
  await user.settle();
  const pixelAt = await user.pixels();
  const tints = await Promise.all(
    [
      [2, 0.8],
      [3.3, 1.7],
      [6.4, 2.7],
    ].map((place) => user.at(place[0] + 0.03, place[1] + 0.03)),
  );
  assert.equal(new Set(tints.map((place) => pixelAt(place).join())).size, 3);

  await user.control("data.pair").selectOption({ index: 2 });
  await user.press("data.all_features");
  await user.pick("data.test", "Random split");
  const { x, y, alphas, testErrors } = await user.state();
  assert.deepEqual([x.length, x[0].length], [105, 4]);
  assert.deepEqual([...new Set(y.filter((_, i) => alphas[i] > 0))], ["versicolor", "virginica"]);
  assert.match(await user.text("hint"), /lies at its f\(x\)/);
  const rows = await page.locator('[data-control^="test.confusion."]').allTextContents();
  const counts = rows.map((row) => row.match(/\d+/g).map(Number));
  assert.deepEqual(
    counts.map(([a, b, c]) => a + b + c),
    [15, 15, 15],
  );
  assert.equal(45 - counts[0][0] - counts[1][1] - counts[2][2], testErrors);
  assert.match(await user.text("test.area"), /0\.9\d\d|1\.000/);
});

test("heart_scale and the testSetRBF pair give their known figures", skipWithoutTextbook, async () => {
  await drop(user, { heart_scale: textbookFile("heart_scale") });
  await accept();
  await user.type("setup.gamma", "1/13");
  const heart = await user.state();
  assertNear(heart.objective, 100.877, 1e-3);
  assertNear(heart.b, -0.42451, 1e-3); // LIBSVM's figure is at its tolerance of 1e-3
  assert.deepEqual([supportVectors(heart), heart.trainingErrors], [132, 270 - 234]);

  await drop(user, Object.fromEntries(["testSetRBF2.txt", "testSetRBF.txt"].map((name) => [name, textbookFile(name)])));
  await field("use").click();
  await page.locator("dialog[open] h3", { hasText: "testSetRBF2.txt" }).waitFor();
  await accept();
  await user.type("setup.cost", "200");
  for (const [gamma, objective, b, support, errors] of [
    ["1/1.69", 264.33, -11.068, 7, 1],
    ["100", 23.532, -0.32436, 84, 4],
    ["1/0.0162", 18.8658, -0.38307, 79, 5],
  ]) {
    await user.type("setup.gamma", gamma);
    const state = await user.state();
    assertNear(state.objective, objective, 2e-5 * objective);
    assertNear(state.b, b, 1e-4 * Math.abs(b));
    assert.deepEqual([supportVectors(state), state.trainingErrors, state.testErrors], [support, 0, errors]);
  }
});

test("a scene too large for a link survives a reload, and its file opens again", async () => {
  const row = (i) =>
    [...Array.from({ length: 400 }, (_, k) => (Math.sin(i * k + k) + (i % 2)).toFixed(3)), i % 2].join();
  await drop(user, { "wide.csv": Array.from({ length: 300 }, (_, i) => row(i)).join("\n") });
  await accept();
  await page.waitForURL(/#kept=/);
  const digest = () => page.evaluate(() => JSON.stringify(playground.state()));
  const before = await digest();
  await page.reload();
  await user.settle();
  assert.equal(await digest(), before);

  await page.click('[id="header.share"]');
  assert.match(await page.textContent("dialog"), /too large for a link/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[id="large.save"]')]);
  await user.load({ x: [[0, 0]], y: [1] });
  await drop(user, { "scene.smo": readFileSync(await download.path()) });
  await page.waitForURL(/#kept=/);
  await user.settle();
  assert.equal(await digest(), before);
});

test("an assignment that has locked its points says so", async () => {
  const desk = deskOf(user);
  await user.load({
    x: [
      [0, 0],
      [1, 1],
    ],
    y: [1, -1],
  });
  await desk.leave(() => page.click("#learn"));
  await desk.follow("Write an assignment");
  await desk.named("textbox", "Title").fill("Locked");
  await desk.press("Add a goal");
  await desk.panel.getByText("What students see and change", { exact: true }).click();
  await page.selectOption("#part-points", "Locked");
  await desk.press("Get the link");
  await page.goto(await desk.named("textbox", "Link for your class").inputValue());
  await desk.named("textbox", "Your name").fill("Student A");
  await desk.leave(() => desk.press("Start"));
  await desk.follow(/^1\. /);
  await drop(user, { "own.csv": "1,2,a\n3,4,b\n" });
  await field("use").click();
  await saying("This task has fixed its data");
});
