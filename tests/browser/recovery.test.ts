// Each mishap ends in recovery or a clear message, with the scene kept.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { activate, choose, denyStorage, pasteTable, quick, startQuickSite } from "./errands.ts";
import { userOf } from "./harness.ts";

const site = await startQuickSite();
after(site.close);

const user = await site.open(site.address, quick);
await activate(user, "example.xor");
const [link, scene] = [await user.link(), await user.state()];

/** A page that may log errors. `prepare` gets it before it loads. */
async function troubled(t, prepare = () => {}) {
  const page = await site.blank(quick);
  t.after(() => page.close());
  await prepare(page);
  await page.goto(link);
  return userOf(page);
}

async function sceneAfterReload(someone) {
  await someone.page.reload();
  await someone.settle();
  return someone.state();
}

/** Too large for a link, and quick to solve. */
function largeScene(rows) {
  const x = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 100 }, (_, k) => (row % 2) + Math.sin(100 * row + k)),
  );
  return { x, y: x.map((_, row) => row % 2), kernel: "linear" };
}

test("a lost WebGL context is told, and the same picture comes back", async () => {
  const { page } = user;
  const before = await page.screenshot();
  const switcher = await page.evaluateHandle(() => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await switcher.evaluate((extension) => extension.loseContext());
  await page.getByText("taken the graphics away").waitFor();
  await switcher.evaluate((extension) => extension.restoreContext());
  await user.settle();
  assert.equal(await user.notice(), "");
  assert.ok(before.equals(await page.screenshot()));
});

test("a worker that dies while it reads a file is told, and the next file is read", async (t) => {
  const someone = await troubled(t);
  const { page } = someone;
  await someone.settle();
  await pasteTable(someone, "a,b,kind\n1,2,x\n3,4,y");
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      self.onmessage = () => {
        throw new Error("dead");
      };
    });
  await page.click('[id="import.use"]');
  await page.getByText("background stopped").waitFor();
  await page.keyboard.press("Escape");
  assert.deepEqual(await someone.state(), scene);
  await activate(someone, "data.iris");
  await page.waitForFunction(() => playground.state().x.length === 150);
});

test("exhausted memory is told, and a reload brings back the scene from before", async (t) => {
  const someone = await troubled(t);
  await someone.settle();
  const tooMuch = someone.page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Out of memory");
    };
    const x = Array.from({ length: 20_000 }, (_, row) => Array(200).fill(row));
    playground.load({ x, y: x.map((_, row) => row % 2) });
  });
  await assert.rejects(tooMuch, /ran out of memory/);
  assert.match(await someone.page.getByRole("alert").textContent(), /Reload it: your scene is kept/);
  assert.equal(await someone.page.getAttribute(".halted a", "href"), site.address);
  assert.deepEqual(await sceneAfterReload(someone), scene);
});

function fillStorage() {
  const refuse = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  Storage.prototype.setItem = refuse;
  // A full disk shows as a transaction that aborts.
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    this.transaction.abort();
    return request;
  };
}

for (const [state, script] of Object.entries({ denied: denyStorage, full: fillStorage })) {
  test(`with storage ${state}, the address holds the language, and a large scene is not left unasked`, async (t) => {
    const someone = await troubled(t, (page) => page.addInitScript(script));
    const { page } = someone;
    await someone.settle();
    await Promise.all([page.waitForEvent("load"), choose(someone, "header.language")]);
    await someone.settle();
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
    assert.deepEqual(await someone.state(), scene);

    await someone.load(largeScene(100));
    await page.locator("#notice button").waitFor();
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
    await choose(someone, "header.language");
    assert.equal(await asked, "beforeunload");
    assert.equal((await someone.state()).x.length, 100);
  });
}

test("a download that fails is told, and works on the next try", async (t) => {
  let failing = /page\.js/;
  const someone = await troubled(t, (page) =>
    page.route("**", (route) => (failing.test(route.request().url()) ? route.abort() : route.continue())),
  );
  const { page } = someone;
  await page.getByText("check the connection").waitFor();

  failing = /page\.wasm/;
  await page.reload();
  assert.match(await page.getByRole("alert").textContent(), /could not be downloaded/);

  failing = /zh-CN\.json|worker\.js/;
  await page.goto(link.replace("#", "?lang=zh#"));
  await someone.settle();
  assert.match(await someone.notice(), /could not be downloaded/);
  await activate(someone, "data.iris");
  await page.getByText("background could not be loaded").waitFor();
  assert.deepEqual(await someone.state(), scene);

  failing = /nothing/;
  await activate(someone, "data.iris");
  await page.waitForFunction(() => playground.state().x.length === 150);
});

test("two tabs keep their own scenes, even large ones that began as the same", async () => {
  const kept = async (someone, rows) => {
    await someone.load(largeScene(rows));
    await someone.page.waitForFunction(
      () => location.hash.startsWith("#kept") && dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
  };
  await kept(user, 100);
  const twin = userOf(site.watch(await user.page.context().newPage()));
  await twin.page.goto(user.page.url());
  await twin.settle();
  assert.equal((await twin.state()).x.length, 100);
  await kept(twin, 110);
  assert.equal((await sceneAfterReload(user)).x.length, 100);
  await kept(user, 120);
  assert.equal((await sceneAfterReload(twin)).x.length, 110);

  // Each visit to a bookmark stores a copy. That must cost neither the bookmark nor an open tab its scene.
  const bookmark = twin.page.url();
  for (let visit = 0; visit < 7; visit++) {
    await twin.page.goto("about:blank");
    await twin.page.goto(bookmark);
    await twin.page.waitForURL((url) => url.href !== bookmark);
  }
  assert.equal((await sceneAfterReload(twin)).x.length, 110);
  assert.equal((await sceneAfterReload(user)).x.length, 120);
  await twin.page.close();
});

test("the Content-Security-Policy stops inline script, eval and inline style", async (t) => {
  const { page, settle } = await troubled(t);
  await settle();
  const policy = await page.getAttribute("[http-equiv=Content-Security-Policy]", "content");
  assert.match(policy, /^default-src 'none'/);
  assert.doesNotMatch(policy, /'unsafe-|\*|https?:/);
  const stopped = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const blocked = [];
        addEventListener(
          "securitypolicyviolation",
          ({ effectiveDirective }) => blocked.push(effectiveDirective) === 3 && resolve(blocked),
        );
        document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
        document.body.setAttribute("style", "display: none");
        setTimeout("window.ran = true");
      }),
  );
  assert.deepEqual(stopped.sort(), ["script-src", "script-src-elem", "style-src-attr"]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});
