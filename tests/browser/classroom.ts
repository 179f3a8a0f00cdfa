// What the classroom's tests share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";

export const sample = (name) => readFileSync(`tests/classroom/samples/${name}.txt`, "utf8").trim();

/** Changes the bytes of a link, and mends its checksum as a determined student would. */
export function forged(code, change) {
  const bytes = Buffer.from(code, "base64url");
  change(bytes);
  const hash = bytes.subarray(0, -5).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261);
  bytes.writeInt32LE(hash, bytes.length - 5);
  return bytes.toString("base64url");
}

/** The panel, as that user operates it. */
export function deskOf(user) {
  const { page } = user;
  const panel = page.locator("#classroom");
  const named = (role, name) => panel.getByRole(role, { name, exact: typeof name === "string" });

  /** Does something that leads to another screen, and waits for it. */
  async function leave(act) {
    const [heading] = await panel.locator("h2").elementHandles();
    await act();
    await page.waitForFunction((old) => !old?.isConnected && document.querySelector("#classroom h2"), heading);
    await user.settle();
  }

  async function press(name) {
    await named("button", name).click();
    await user.settle();
  }

  return {
    panel,
    named,
    leave,
    press,
    title: () => panel.locator("h2").textContent(),
    verdict: () => panel.locator("form [role=status]").textContent(),
    follow: (name) => leave(() => named("link", name).click()),
    go: (fragment) => leave(() => page.evaluate((hash) => void Object.assign(location, { hash }), fragment)),
    rows: () =>
      panel
        .locator("tbody tr")
        .evaluateAll((rows) => rows.map((row) => Array.from(row.children, (cell) => cell.textContent))),
    async assertAccessible() {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run("#classroom, #views"));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    },
  };
}

/** w = Σ αyx, from the table of the exercise "From α to w". */
export function weightsFrom(rows) {
  const numbers = rows.map((row) =>
    row
      .join(" ")
      .replaceAll("−", "-")
      .match(/-?[\d.]+/g)
      .map(Number),
  );
  return [1, 2].map((axis) => numbers.reduce((sum, row) => sum + row[4] * row[3] * row[axis], 0));
}
