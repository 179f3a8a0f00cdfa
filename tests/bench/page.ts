// The page's half of the benchmark: real input in Chromium, on the built site.
import { gzipSync } from "node:zlib";
import { onDisk } from "../browser/files.ts";
import { startSite, userOf } from "../browser/harness.ts";
import { clouds, generator, moons } from "./cases.ts";
import { benchData } from "./data.ts";
import { figure, printRow } from "./report.ts";
import { fitStopwatch, longestTask } from "./stopwatch.ts";

const movesPerDrag = 60;

async function visit(site) {
  const page = await site.blank();
  page.setDefaultTimeout(300_000);
  const lap = await fitStopwatch(page);
  const downloads = [];
  const note = (response) => downloads.push(response.body());
  page.on("response", note);
  await page.goto(site.address);
  const user = userOf(page);
  await user.settle();
  page.off("response", note);
  const sizes = (await Promise.all(downloads)).map((body) => gzipSync(body).length);
  return { user, lap, kilobytes: sizes.reduce((sum, size) => sum + size) / 1000 };
}

/** The main thread's work for each move, from the input until the page is at rest. */
async function dragTimes({ user, lap }, from, path) {
  const { mouse } = user.page;
  await mouse.move(...from);
  await mouse.down();
  await user.settle();
  await lap();
  const times = [];
  for (let k = 1; k <= movesPerDrag; k++) {
    const [across, down] = path((2 * Math.PI * k) / movesPerDrag);
    await mouse.move(from[0] + across, from[1] + down);
    await user.settle();
    times.push((await lap()).work);
  }
  await mouse.up();
  await user.settle();
  return times.sort((a, b) => a - b);
}

const drags = {
  "a support vector": async (user) => {
    const { x, alphas, C } = await user.state();
    const place = await user.at(...x[alphas.findIndex((alpha) => alpha > 0 && alpha < C)]);
    return [place, (turn) => [60 * Math.sin(turn), 60 * (1 - Math.cos(turn))]];
  },
  "the C slider": async (user) => [await user.placeOn("setup.cost", 0.45), (turn) => [25 * Math.sin(turn), 0]],
  "the γ slider": async (user) => [await user.placeOn("setup.gamma", 0.6), (turn) => [25 * Math.sin(turn), 0]],
};

async function importTable(user, { x, y }) {
  const paths = onDisk({ "table.csv": x.map((row, i) => `${row},${y[i]}`).join("\n") });
  await user.press("data.open");
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), user.page.click('[id="import.pick"]')]);
  return async () => {
    await chooser.setFiles(paths);
    await user.page.locator('[id="import.use"]:enabled').waitFor();
  };
}

async function downloadOf(user, act) {
  await Promise.all([user.page.waitForEvent("download"), act()]);
}

/** Calls time(name, act) for each action on a scene of this size. */
async function actions(user, rows, seed, time) {
  const { page } = user;
  await time("preview a CSV file", await importTable(user, moons(rows, seed)));
  await time("import it and solve", () =>
    page
      .click('[id="import.use"]')
      .then(() => page.locator("dialog").waitFor({ state: "detached" }))
      .then(user.settle),
  );
  await time("set C = 10 and solve", () => user.type("setup.cost", "10"));
  await time("add a point and solve", async () => user.click(await user.at(0.5, 2.2)));
  await time("open the table", () => user.press("bar.table"));
  // A notice may lie over the table's head.
  await page.evaluate(() => document.querySelector<HTMLElement>("#notice button")?.click());
  await time("sort it", () =>
    user.press("sort.table.f").then(() =>
      user
        .control("sort.table.f")
        .and(page.getByRole("button", { name: /▴/ }))
        .waitFor({ state: "attached" }),
    ),
  );
  await time("reload the page", () => page.reload().then(user.settle));
  await page.click("#export");
  for (const name of ["alphas.csv", "plot.svg"]) {
    await time(`export ${name}`, () => downloadOf(user, () => page.click(`button[name="${name}"]`)));
  }
  await page.keyboard.press("Escape");
  if (rows > 5000) return;
  await time("run the Step view to its end", () => user.show("step"));
  await time("jump along its timeline", async () => user.click(await user.placeOn("transport.timeline", 0.8)));
  await time("race the five rules", () => user.press("lens.race"));
  await time("open the 3D view", () => user.press("lens.lift"));
  await user.show("tune");
  await time("fill the C × γ grid", () =>
    user.press("tune.search.grid").then(() =>
      page
        .getByText(/The best is/)
        .first()
        .waitFor({ state: "attached" }),
    ),
  );
}

async function benchDrags(visitor, seed, wanted) {
  printRow(["page: drag, RBF", "data", "points", "median ms", "95th percentile ms"]);
  printRow(["---", "---", "---:", "---:", "---:"]);
  for (const [shape, make] of Object.entries({ moons, clouds })) {
    for (const rows of [2000, 10_000]) {
      for (const [name, grip] of Object.entries(drags)) {
        if (!wanted(`page: drag ${name} ${shape} ${rows}`)) continue;
        await visitor.user.load({ ...make(rows, seed), C: 10, gamma: 1 });
        const times = await dragTimes(visitor, ...(await grip(visitor.user)));
        const [median, high] = [0.5, 0.95].map((share) => figure(times[Math.ceil(share * times.length) - 1], 2));
        printRow([name, shape, figure(rows, 6), median, high]);
      }
    }
  }
}

/** Such a file may take minutes to solve, so only the first seconds are watched. */
async function benchWideFiles(site, seed) {
  console.log();
  printRow(["page: import 99,999 rows", "values", "longest task"]);
  printRow(["---", "---:", "---:"]);
  const random = generator(seed);
  for (const features of [10, 50, 240]) {
    const { user } = await visit(site);
    const y = Array.from({ length: 99_999 }, (_, row) => row % 2);
    const x = y.map((label) =>
      Array.from({ length: features }, (_, k) => label + Math.floor(random() * (k % 2 ? 9 : 99))),
    );
    await (await importTable(user, { x, y }))();
    const [longest] = await longestTask(user.page, async () => {
      await user.page.click('[id="import.use"]');
      await user.page.waitForURL(/#kept=/);
      await user.page.waitForTimeout(2000);
    });
    printRow([`${features} features`, figure(features * y.length, 2), figure(longest, 2)]);
    await user.page.close();
  }
}

export async function benchPage(seed: number, wanted: (name: string) => boolean): Promise<void> {
  const site = await startSite();
  const first = await visit(site);
  console.log(`\nThe first visit takes ${figure(first.kilobytes, 3)} KB with gzip.\n`);

  await benchDrags(first, seed, wanted);
  await first.user.page.close();

  console.log();
  printRow(["page: action", "rows", "ms until done", "main thread", "longest task", "by the clock", "MB"]);
  printRow(["---", ...Array(6).fill("---:")]);
  for (const rows of [400, 4000, 99_999].filter((rows) => wanted(`page: actions ${rows}`))) {
    const { user, lap } = await visit(site);
    await actions(user, rows, seed, async (name, act) => {
      await lap();
      let elapsed = 0;
      const longest = await longestTask(user.page, async () => {
        const start = performance.now();
        await act();
        elapsed = performance.now() - start;
      });
      const { work, megabytes } = await lap();
      printRow([name, figure(rows, 6), ...[elapsed, work, ...longest, megabytes].map((value) => figure(value, 2))]);
    });
    await user.page.close();
  }
  if (wanted("page: wide files")) await benchWideFiles(site, seed);
  if (wanted("page: data")) await benchData(await visit(site));
  await site.close();
}
