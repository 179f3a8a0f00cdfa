import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { load } from "../../dist/lib/index.js";
import { assertNear, paper, phone, startSite } from "./harness.ts";

const site = await startSite();
after(site.close);
const user = await site.open();
const svm = await load();
const optimum = await user.state();
const records = [...svm.steps({ x: optimum.x, y: optimum.y }, { C: optimum.C, gamma: optimum.gamma })];

test("stepping follows the library's records, and going back restores the state exactly", async () => {
  await user.press("bar.watch");
  assert.ok((await user.state()).alphas.every((alpha) => alpha === 0));
  const states = [];
  for (const { i, j, alphaI, alphaJ, b, objective } of records.slice(0, 3)) {
    await user.press("transport.step");
    const state = await user.state();
    assert.deepEqual([state.alphas[i], state.alphas[j], state.b], [alphaI, alphaJ, b]);
    assertNear(state.objective, objective);
    states.push(state);
  }
  await user.press("transport.back");
  assert.deepEqual(await user.state(), states[1]);

  await user.drag(await user.placeOn("transport.timeline", 0.1), await user.placeOn("transport.timeline", 0.5));
  const scrubbed = await user.state();
  assertNear(scrubbed.steps, records.length / 2, 1);
  assertNear(scrubbed.objective, records[scrubbed.steps - 1].objective);
  await user.press("transport.end");
  assert.match(await user.text("run.verdict"), new RegExp(`Converged at step ${records.length}`));
});

test("the trace is saved as CSV", async () => {
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("run.export")]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split(/\r?\n/);
  assert.equal(lines.length, records.length + 1);
  const names = lines[0].split(",").slice(1);
  assert.deepEqual(
    lines[5].split(",").slice(1).map(Number),
    names.map((name) => records[4][name]),
  );
});

test("a link opens on the very step and phase, with its rule and seed", async () => {
  await user.pick("rule.menu", "Simplified");
  assert.match(await user.text("run.restarted"), /starts again/);
  await user.type("rule.seed", "42");
  for (const id of ["step", "step", "step", "phase", "phase", "phase"]) await user.press(`transport.${id}`);
  const stranger = await site.open(await user.link());
  assert.deepEqual(await stranger.state(), await user.state());
  assert.equal((await stranger.state()).steps, 3);
  assert.equal(await stranger.control("phase.solve").getAttribute("aria-pressed"), "true");
  assert.equal(await stranger.text("phase.solve"), await user.text("phase.solve"));
  await stranger.page.close();
});

test("in the race the textbook's rule stalls, and one button finishes the job", async () => {
  await user.press("lens.race");
  for (const rule of ["second-order", "max-violation", "platt"])
    assert.match(await user.text(`race.${rule}`), /converged/);
  await user.press("race.textbook");
  assert.equal((await user.state()).status, "stalled");
  await user.press("run.finish");
  const finished = await user.state();
  assert.equal(finished.status, "converged");
  assertNear(finished.objective, optimum.objective, 1e-3);
});

test("a pair picked by hand shows the numbers of a calculation on paper", async () => {
  await user.load(paper);
  await user.pick("rule.menu", "You choose");
  const pick = async (...rows) => {
    for (const row of rows) await user.click(await user.at(...paper.x[row]));
  };
  await pick(0, 1);
  assert.match(await user.text("pick.refusal"), /L = H = 0/);
  await pick(1, 2);
  assert.match(await user.text("phase.solve"), /= 25 \+ 2 − 2·7 = 13/);
  assert.match(await user.text("phase.clip"), /αⱼ = 0\.15385/);
  assert.match(await user.text("pick.gain"), /by 0\.1538\. The best possible was 0\.25, with points 0 and 2/);
});

test("one's own line is scored beside the optimum, and scaling it keeps the geometric margin", async () => {
  await user.press("lens.own_line");
  await user.drag(await user.placeOn("line.first"), await user.at(1, 3));
  await user.drag(await user.placeOn("line.second"), await user.at(3, 1));
  assert.match(await user.text("line.geometric"), /1\.414 \| 1\.414/);
  await user.type("line.scale", "2");
  assert.match(await user.text("line.geometric"), /1\.414 \| 1\.414/);
  assert.match(await user.text("line.functional"), /2\.828 \| 1\.000/);
  assert.match(await user.text("line.objective"), /2\.000 \| 0\.250/);
});

test("the 3D view says which picture it is, and turns", async () => {
  await user.press("lens.lift");
  assert.match(await user.text("lift.caption"), /not the feature space/);
  const { x, y, width, height } = await user.control("lift.space").boundingBox();
  const picture = () => user.page.screenshot({ clip: { x, y, width, height } });
  const before = await picture();
  await user.drag([x + 100, y + 100], [x + 200, y + 130]);
  assert.ok(!before.equals(await picture()));
  await user.press("lift.use_square");
  assert.match(await user.text("lift.caption"), /flat plane/);
});

test("the plot takes up its new room as soon as the lens changes", async () => {
  await user.press("lens.race");
  await user.press("lens.own_line");
  const { x, y, width, height } = await user.control("plot").boundingBox();
  const pixel = await user.pixels();
  const corners = [60, width - 60].map((across) => pixel([x + across, y + height - 60]));
  assert.ok(
    corners.some((colour) => Math.min(...colour) < 240),
    "the field reaches the foot of the plot",
  );
  await user.press("lens.steps");
});

test("Ctrl+Z works where a narrow screen hides the Undo button", async () => {
  await user.page.setViewportSize(phone.viewport);
  await user.control("shell.details").waitFor();
  const before = await user.state();
  await user.load({ ...paper, C: 7 });
  assert.equal(await user.control("bar.undo").count(), 0);
  await user.page.keyboard.press("Control+z");
  await user.settle();
  assert.deepEqual((await user.state()).x, before.x);
});
