import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "../../dist/lib/index.js";
import { laptop, phone, startSite, userOf } from "./harness.ts";

const svm = await load();
const site = await startSite();
const user = await site.open();
const { page } = user;
after(site.close);

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const texts = (prefix) => page.locator(`[data-control^="${prefix}."]`).allTextContents();

async function finished(someone = user) {
  await someone.control("tune.best").filter({ hasText: "The best is" }).waitFor({ state: "attached" });
  await someone.settle();
}

/** What a row of the sweep should say of the scene's own setting. */
async function expectedRow(changes) {
  const { x, y, kernel, C, gamma } = await user.state();
  const result = svm.evaluator({ x, y }).evaluate({ kernel, C, gamma, folds: 5, tolerance: 1e-4, ...changes });
  return `Training error ${percent(result.trainingError)}, CV error ${percent(result.validationError)}, Support vectors ${result.supportVectors}`;
}

test("the sweep has the library's figures, the linear kernel, and a row for the scene's own γ", async () => {
  assert.equal(page.workers().length, 0);
  await user.show("tune");
  await finished();
  const rows = await texts("tune.row");
  assert.equal(rows.length, 15);
  assert.equal(rows[9], `10: ${await expectedRow({ gamma: 10 })}`);
  assert.equal(rows[13], `Linear: ${await expectedRow({ kernel: "linear" })}`);
  assert.equal(rows[14], `Yours: ${await expectedRow()}`);

  await user.press("tune.row.9");
  const { gamma, alphas } = await user.state();
  assert.equal(gamma, 10);
  assert.match(rows[9], new RegExp(`vectors ${alphas.filter((alpha) => alpha > 0).length}$`));
});

test("new data bring new results", async () => {
  const before = await texts("tune.row");
  await user.press("example.reshuffle");
  await finished();
  assert.notDeepEqual(await texts("tune.row"), before);
  const current = await page.locator('[data-control^="tune.row."][aria-pressed=true]').textContent();
  assert.ok(current.endsWith(await expectedRow()), current);
});

test("the grid's best cell has the least CV error, and the keyboard applies a cell", async () => {
  await user.control("data.test").selectOption({ index: 1 });
  await user.press("tune.search.grid");
  await finished();
  const cells = await texts("tune.cell");
  const error = (cell) => Number(cell.match(/: ([\d.]+)%$/)[1]);
  const best = cells.find((cell) => cell.includes("the best"));
  assert.equal(cells.length, 54);
  assert.equal(error(best), Math.min(...cells.map(error)));

  await user.press("tune.use_best");
  const { C, gamma } = await user.state();
  assert.ok(best.startsWith(`RBF, C = ${C}, γ = ${gamma},`), best);
  assert.match(await user.text("trials.test"), /Test error: [\d.]+%/);

  await user.control("tune.cell.0").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await user.settle();
  const chosen = await user.state();
  assert.ok((await user.text("tune.cell.1")).startsWith(`RBF, C = 0.1, γ = ${chosen.gamma}`));
  assert.equal(chosen.C, 0.1);
  assert.deepEqual(await texts("tune.cell"), cells);
});

test("on a phone, the best setting is one tap away", async () => {
  const small = await site.open(site.address, phone);
  await small.show("tune");
  await small.control("tune.bar.best").waitFor({ state: "attached" });
  await small.press("tune.bar.best");
  await small.press("shell.details");
  assert.ok((await small.text("tune.best")).includes(`γ = ${(await small.state()).gamma}.`));
  await small.page.close();
});

test("a search can be cancelled and continued, and outlives a worker that dies", async () => {
  const link = await user.link();
  await page.close();
  const other = userOf(await site.blank(laptop));
  // The first workers never answer, and the next ones die.
  await other.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.fate = "hang";
    Worker.prototype.postMessage = function (...message) {
      if (window.fate === "die") setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
      if (window.fate === "work") post.apply(this, message);
    };
  });
  const resumeTo = async (fate) => {
    await other.page.evaluate((next) => Object.assign(window, { fate: next }).fate, fate);
    await other.press("trials.resume");
  };
  await other.page.goto(link);
  await other.settle();
  assert.match(await other.text("trials.status"), /0 of 54/);
  await other.press("trials.cancel");
  assert.match(await other.text("trials.status"), /^Cancelled after 0 of 54/);

  await resumeTo("die");
  await other.control("trials.status").filter({ hasText: "background stopped" }).waitFor({ state: "attached" });
  await resumeTo("work");
  await finished(other);
});
