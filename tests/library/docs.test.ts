import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the examples in docs/library.md give the values that they show", async () => {
  const page = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
  const code = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block)
    .join("")
    .replace('"smo-playground"', JSON.stringify(import.meta.resolve("smo-playground")))
    .replace(/^(.*); \/\/ → (.*)$/gm, "shown.push([$1, $2]);");
  const { shown } = await import(`data:text/javascript,${encodeURIComponent(`export const shown = [];\n${code}`)}`);
  assert.equal(shown.length, page.match(/; \/\/ →/g).length);
  for (const [actual, expected] of shown) assert.deepEqual(actual, expected);
});
