// How long the page takes to preview a file and to learn the digits. The page's own clock times each.
import { drop } from "../browser/files.ts";
import { figure, printRow } from "./report.ts";

function table(rows: number, features: number): string {
  const row = (i: number): string[] =>
    Array.from({ length: features }, (_, k) => (9 * Math.sin(i * (k + 1))).toFixed(4));
  return Array.from({ length: rows }, (_, i) => `${row(i)},${i % 2 ? "yes" : "no"}`).join("\n");
}

/** From the event to the first frame with an element that matches the selector and holds the words. */
function timeUntil([event, selector, words]: string[]): Promise<number> {
  return new Promise((resolve) => {
    function look(start: number): void {
      if (document.querySelector(selector)?.textContent?.includes(words)) resolve(performance.now() - start);
      else setTimeout(look, 2, start);
    }
    addEventListener(event, () => setTimeout(look, 0, performance.now()), { once: true });
  });
}

export async function benchData({ user }): Promise<void> {
  const { page } = user;
  async function time(name: string, until: string[], act: () => Promise<void>): Promise<void> {
    const elapsed = page.evaluate(timeUntil, until);
    await page.evaluate(() => {}); // the listener is in place
    await act();
    printRow([name, figure(await elapsed, 2)]);
  }

  console.log();
  printRow(["page: data", "ms"]);
  printRow(["---", "---:"]);
  for (const features of [2, 10]) {
    const previewed = ["drop", '[id="import.use"]:enabled', ""];
    await time(`preview 50,000 rows of ${features} features`, previewed, () =>
      drop(user, { "rows.csv": table(50_000, features) }),
    );
    await page.keyboard.press("Escape");
  }
  const support = '[data-control="digits.support"]';
  await time("fetch MNIST, train 1 against 9 and test", ["click", support, "of 600"], () => user.show("digits"));
  await time("train all ten digits and test", ["pointerup", support, "of 3000"], () =>
    user.press("digits.contest.all"),
  );
}
