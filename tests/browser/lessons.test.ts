import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deskOf, sample, weightsFrom } from "./classroom.ts";
import { phone, startSite } from "./harness.ts";

const site = await startSite();
after(site.close);
const user = await site.open();
const { page } = user;
const desk = deskOf(user);

/** So that the exercises draw the same numbers in every run. */
function loadDice() {
  let throws = 0;
  Math.random = () => ++throws / 1000;
}
await Promise.all([page.evaluate(loadDice), page.addInitScript(loadDice)]);

const course = readFileSync("web/lessons/course.txt", "utf8").trim().split("\n");
const figures = () => desk.panel.locator(".figure").allTextContents();

test("a lesson is loaded on demand, follows the plot, and gives the user's scene back", async () => {
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.doesNotMatch(loaded.join(), /classroom|lessons|maths/);
  await user.click(await user.at(0, 2));
  const own = (await user.state()).x;

  await desk.leave(() => page.click("#learn"));
  await desk.assertAccessible();
  await desk.follow("Outliers, slack and C");
  assert.equal(await user.control("setup.cost").count(), 1);
  assert.equal(await page.locator("[data-control^='example.'], [data-control='solution.bias']").count(), 0);
  assert.ok(await page.locator("#view-tune").isDisabled());
  assert.ok(await desk.named("button", "set it to 0.1").isHidden());
  await desk.named("radio", "Yes").check();
  assert.deepEqual(await figures(), ["0.5", "0"]);
  await desk.press("set it to 0.1");
  assert.equal((await figures())[1], "1");
  await desk.press("Show what happens");
  assert.match(await desk.panel.locator(".surprise").textContent(), /The answer: No/);
  await desk.assertAccessible();
  await desk.press("Reset the plot");
  assert.deepEqual(await figures(), ["0.5", "0"]);

  await desk.press("Close");
  await desk.panel.waitFor({ state: "detached" });
  await user.settle();
  assert.deepEqual((await user.state()).x, own);
  await user.press("bar.undo");
  assert.equal((await user.state()).x.length, own.length - 1);
});

test("every page and every exercise is typeset, with all its numbers filled in", async () => {
  const pages = course.flatMap((line) => {
    const [name, ...exercises] = line.match(/\w+/g);
    const titles = readFileSync(`web/lessons/en/${name}.txt`, "utf8").match(/^## /gm);
    return [...titles.map((_, k) => `lesson=${name}&page=${k + 1}`), ...exercises.map((each) => `exercise=${each}`)];
  });
  await desk.go("learn");
  // In one go, without waiting for each picture.
  const faults = await page.evaluate(async (fragments) => {
    const found = [];
    for (const hash of fragments) {
      await new Promise((resolve) => {
        addEventListener("hashchange", () => setTimeout(resolve), { once: true });
        location.hash = hash;
      });
      const sheet = document.querySelector("#classroom .sheet");
      for (const button of sheet.querySelectorAll("button")) if (/^Show/.test(button.textContent)) button.click();
      const words = Array.from(sheet.querySelectorAll("p, h2, h3, a, label"), (node) => node.textContent).join("\n");
      const raw = words.match(/[$\\]|\*\*|\{\w+\}|\b[a-z_]{3,}\.[a-z_]+\b|not be opened/);
      if (raw || !sheet.querySelector(".card")) found.push(`${hash}: ${raw}`);
    }
    return found;
  }, pages);
  assert.deepEqual(faults, []);
});

test("an exercise by keyboard alone: a hint, the right answer, and progress over a reload", async () => {
  const tabTo = async (target) => {
    for (let k = 0; k < 60 && !(await target.evaluate((node) => node === document.activeElement)); ++k)
      await page.keyboard.press("Tab");
  };
  await desk.go("learn");
  await tabTo(desk.named("link", "From α to w"));
  await desk.leave(() => page.keyboard.press("Enter"));
  const { alphas, b, margin, objective } = await user.state();
  assert.deepEqual([alphas, b, margin, objective], [[], undefined, undefined, undefined]);
  assert.doesNotMatch(await page.locator("#controls").textContent(), /\d\.\d/);

  const rows = await desk.rows();
  const [w1, w2] = weightsFrom(rows);
  await tabTo(desk.panel.getByRole("textbox").first());
  await page.keyboard.type((w1 + 0.03).toFixed(2));
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${w2 * 4}/4\n`);
  assert.match(await desk.verdict(), /is close/);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type(`${String(w1).replace(".", ",").replace("-", "−")}\n`);
  assert.equal(await desk.verdict(), "Right.");
  await desk.assertAccessible();

  await page.evaluate((code) => localStorage.setItem("smo-playground.exercise.step", code), sample("progress"));
  await page.reload();
  await user.settle();
  assert.deepEqual(await desk.rows(), rows);
  assert.equal(await desk.panel.getByRole("textbox").last().inputValue(), `${w2 * 4}/4`);
  await desk.leave(() => desk.press("New numbers"));
  assert.equal(await desk.panel.getByRole("textbox").last().inputValue(), "");
  await desk.follow("‹ Contents");
  assert.deepEqual(await desk.panel.locator(".chips a:has(.right)").allTextContents(), ["From α to w", "A whole step"]);
});

test("constructions are made on the plot, and exports give nothing away", async () => {
  /** The points that the worked solution names. Seeing it draws new numbers, so the old ones are put back. */
  async function peek(name, pattern) {
    await desk.go(`exercise=${name}`);
    await desk.press("Check");
    const [key, first] = [`smo-playground.exercise.${name}`, await user.state()];
    const progress = await page.evaluate((key) => localStorage[key], key);
    await desk.press("Show the solution");
    const named = (await desk.panel.locator(".attempt p").textContent()).match(pattern)[0].match(/\d/g);
    await desk.go("learn");
    await desk.go(`exercise=${name}`);
    assert.notDeepEqual((await user.state()).x, first.x);
    await desk.go("learn");
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, progress]);
    await desk.go(`exercise=${name}`);
    const { x } = await user.state();
    return named.map((row) => x[row]);
  }
  for (const [name, pattern] of [
    ["support", /The points [\d, ]+/],
    ["few_pairs", /first the points [^.]+/],
  ]) {
    for (const place of await peek(name, pattern)) await user.click(await user.at(...place));
    await desk.press("Check");
    assert.equal(await desk.verdict(), "Right.", name);
  }
  await page.click("#export");
  assert.match(await page.locator("#export-status").textContent(), /hides part of it/);
  await page.keyboard.press("Escape");
});

test("what each language's lesson claims of the digits holds, read through a lesson file", async () => {
  const claims = new Map();
  for (const file of globSync("web/lessons/*/digits.txt")) {
    for (const text of readFileSync(file, "utf8").split(/^## /m)) {
      const scene = Array.from(text.matchAll(/^scene: (.*)/gm), ([, directions]) => directions).join(" ");
      for (const [, change = "", claim] of text.matchAll(/^check: (?:(.*) \| )?(.*)/gm)) {
        const directions = `${scene} ${change}`;
        claims.set(directions, (claims.get(directions) ?? new Set()).add(claim));
      }
    }
  }
  assert.ok(claims.size >= 4);
  const pages = Array.from(claims, ([directions, said]) => {
    const lines = [...said].map((claim) => claim.replace(/[a-z_]+/g, "{$&}"));
    return `## Claims\nscene: ${directions}\n\n${lines.join("\n\n")}\n`;
  });
  await desk.go("learn");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), desk.press("Open a lesson file")]);
  const buffer = Buffer.from(pages.join("\n"));
  await desk.leave(() => chooser.setFiles({ name: "claims.txt", mimeType: "text/plain", buffer }));
  const broken = [];
  for (const [k, [directions, said]] of [...claims].entries()) {
    if (k > 0) await desk.follow("Next");
    const lines = await desk.panel.locator(".sheet > p:has(.figure)").allTextContents();
    assert.equal(lines.length, said.size);
    for (const [m, line] of lines.entries()) {
      const [left, relation, right] = line.split(" ");
      const gap = Number(left) - right.split("*").reduce((product, factor) => product * factor, 1);
      if (!{ "<": gap < 0, "=": gap === 0, ">": gap > 0 }[relation]) broken.push([directions, [...said][m], line]);
    }
  }
  assert.deepEqual(broken, []);
  await page.close();
});

test("the single file teaches too, on a phone whose storage is full", async () => {
  const reader = await site.open(`${pathToFileURL("dist/site/smo-playground.html")}#lesson=slack`, phone);
  const small = deskOf(reader);
  assert.ok((await small.panel.locator("math").count()) > 0);
  assert.equal(await reader.page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  await small.press("Controls ▾");
  await reader.type("setup.cost", "0.1");
  await small.press("Text ▴");
  assert.equal(await small.panel.locator(".figure").last().textContent(), "1");

  await reader.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await small.go("exercise=eta");
  await small.panel.getByRole("textbox").fill("7");
  assert.match(await small.panel.getByRole("alert").textContent(), /not saving your progress/);
  await small.go("learn");
  await small.go("exercise=eta");
  assert.equal(await small.panel.getByRole("textbox").inputValue(), "7");
});

test("a beginner is led to the first lesson, and Share gives that lesson's link", async () => {
  const beginner = await site.open();
  await beginner.press("welcome.start");
  await beginner.page.getByRole("heading", { name: "Many lines will do" }).waitFor();
  await beginner.page.click('[id="header.share"]');
  assert.equal(await beginner.page.inputValue('[id="share.link"]'), `${site.address}#lesson=lines`);
  await beginner.page.close();
});
