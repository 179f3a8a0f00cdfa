// Drives the built site in Chromium as a person would: by real clicks, drags, taps and keys.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { serve } from "../../tools/serve.ts";

export const laptop = { viewport: { width: 1366, height: 768 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const unwantedFeatures = [
  // The browser's own toolbar costs each new profile more time than the page does.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton",
  // This list replaces Playwright's, so it repeats those that upset automation or use the network.
  "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
  "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning",
];

/** Three points whose optimum is known: α = ¼, 0, ¼ and b = −2. */
export const paper = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
  kernel: "linear",
  C: 100,
};

/** Serves the site under a sub-path and starts a browser. `close` fails if any page logged an error. */
export async function startSite(...flags) {
  const { server, address } = await serve(0, "/course/svm/");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      `--disable-features=${unwantedFeatures}`,
      ...flags,
    ],
  });
  const faults = [];

  /** A page in a fresh profile, not yet at any address. */
  async function blank(device = laptop) {
    const context = await browser.newContext({ serviceWorkers: "block", ...device });
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && new URL(url).hostname !== "localhost") faults.push(`request to ${url}`);
    });
    return context.newPage();
  }

  /** Counts that page's errors as faults. What the Content-Security-Policy stops is among them. */
  function watch(page, expected = /$^/) {
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error" && !expected.test(message.text())) faults.push(message.text());
    });
    return page;
  }

  async function open(link = address, device = laptop) {
    const page = watch(await blank(device));
    await page.goto(link);
    const user = userOf(page);
    await user.settle().catch((error) => assert.fail([error, ...faults].join("\n")));
    return user;
  }

  async function close() {
    await browser.close();
    server.close();
    assert.deepEqual(faults, []);
  }

  return { address, blank, watch, open, close };
}

export function userOf(page) {
  const control = (id) => page.locator(`[data-control="${id}"]`);
  const settle = () => page.evaluate(() => playground.settled());
  const at = (x1, x2) => page.evaluate(([a, b]) => playground.toScreen(a, b), [x1, x2]);

  /** The place on a control, after scrolling it into view. */
  async function placeOn(id, share = 0.5) {
    if ((await control(id).boundingBox()).height < 20) {
      await page.keyboard.press("Shift");
      await control(id).focus();
      await settle();
    }
    const { x, y, width, height } = await control(id).boundingBox();
    return [x + share * width, y + height / 2];
  }

  async function click(place, options) {
    await page.mouse.click(...place, options);
    await settle();
  }

  return {
    page,
    control,
    settle,
    at,
    placeOn,
    click,
    state: () => page.evaluate(() => playground.state()),
    link: () => page.evaluate(() => playground.link()),
    text: (id) => control(id).textContent(),
    notice: () => page.locator("#notice").textContent(),
    press: async (id) => click(await placeOn(id)),
    async load(scene) {
      await page.evaluate((given) => playground.load(given), scene);
      await settle();
    },
    async show(view) {
      await page.click(`#view-${view}`);
      await settle();
    },
    async type(id, words) {
      await page.mouse.click(...(await placeOn(`${id}.value`)));
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(words);
      await page.keyboard.press("Enter");
      await settle();
    },
    async pick(id, label) {
      await control(id).selectOption({ label });
      await settle();
    },
    /** Calls `meanwhile` at the end of the stroke, while the button is still down. */
    async drag(from, to, meanwhile) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await settle();
      await meanwhile?.();
      await page.mouse.up();
      await settle();
    },
    /** A function from a place on the screen, in device pixels, to its [red, green, blue]. */
    async pixels() {
      const { data, width } = PNG.sync.read(await page.screenshot());
      return ([x, y]) => {
        const start = 4 * (Math.floor(y) * width + Math.floor(x));
        return [...data.subarray(start, start + 3)];
      };
    },
  };
}

export function assertNear(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
