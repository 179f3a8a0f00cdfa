// The gallery's links are also samples of format version 1: each must show the same figures for good.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startSite } from "./harness.ts";

const shown = {
  "Three points": ["solution.bias", "−2.000"],
  "Hard margin": ["solution.margin", "0.532"],
  "Soft margin": ["solution.margin", "1.672"],
  "A rare class": ["solution.mistakes", "20"],
  XOR: ["solution.mistakes", ": 0"],
  Spiral: ["solution.support", "39 of 300"],
  Overfitting: ["test.test_error", "44.4%"],
  "A clipped step": ["phase.clip", "9.6332 is above H"],
  "The textbook stalls": ["run.verdict", "Stalled at step 22"],
  "Beat the machine": ["line.objective", "|"],
  "The kernel trick": ["lift.caption", "flat plane"],
  "Choosing C and γ": ["tune.best", "The best is RBF, C = 10, γ = 1."],
  "w as a picture": ["digits.support", "46 of 600"],
};

const site = await startSite();
after(site.close);

test("each link of the gallery shows what the gallery says", async () => {
  const { page, control } = await site.open(site.address, {
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 0.5,
  });
  const links = [...readFileSync("docs/gallery.md", "utf8").matchAll(/\[(.+)\]\(.+(#.+?)\)/g)];
  assert.deepEqual(
    links.map(([, title]) => title),
    Object.keys(shown),
  );
  for (const [, title, fragment] of links) {
    await page.goto(site.address + fragment);
    const [id, words] = shown[title];
    await control(id).filter({ hasText: words }).waitFor({ state: "attached" });
  }
});
