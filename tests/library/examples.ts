import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A page's JavaScript blocks as one program, in which each `value; // → expected` fills the list `shown`. */
export function examplesIn(path) {
  const page = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const code = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block)
    .join("")
    .replace(/^(.*); \/\/ → (.*)$/gm, "shown.push([$1, $2]);");
  function check(shown) {
    assert.equal(shown.length, page.match(/; \/\/ →/g).length);
    for (const [actual, expected] of shown) assert.deepEqual(actual, expected);
  }
  return { program: `const shown = [];\n${code}`, check };
}
