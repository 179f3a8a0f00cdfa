// A copy of the site, on a server that can be stopped, and over which new releases are published.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { writeRelease } from "../../tools/release.ts";
import { serve } from "../../tools/serve.ts";
import { activate, choose, quick, startQuickSite, useEverything } from "./errands.ts";
import { userOf } from "./harness.ts";

const folder = mkdtempSync(join(tmpdir(), "offline-"));
cpSync("dist/site", folder, { recursive: true });
const { server, address } = await serve(0, "/course/", folder);
const { port } = server.address();
const site = await startQuickSite();
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});
after(site.close);

const user = await site.open(address, { ...quick, serviceWorkers: "allow" });
const { page } = user;

function disconnect() {
  server.close();
  server.closeAllConnections();
}
const connect = () => once(server.listen(port, "127.0.0.1"), "listening");

async function reload(someone) {
  await someone.page.reload();
  await someone.settle();
}

/** Each release marks its script, and has one more iris. */
function publish(edition) {
  appendFileSync(join(folder, "page.js"), `;window.edition=${edition}`);
  appendFileSync(join(folder, "data/iris.csv"), "\n5,3,1,0.2,setosa");
  writeRelease(folder);
}

async function editionAndIrises(someone) {
  await activate(someone, "example.paper");
  await activate(someone, "data.iris");
  await someone.page.waitForFunction(() => playground.state().x.length > 3);
  return someone.page.evaluate(() => [window.edition ?? 1, playground.state().x.length]);
}

/** Looks for a new release, and tells what became of it. */
const update = () =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

test("after one visit, everything works with no server, in both languages", async () => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await activate(user, "example.spiral");
  const before = await user.state();
  disconnect();
  await Promise.all([page.waitForEvent("load"), choose(user, "header.language")]);
  await user.settle();
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  await Promise.all([page.waitForEvent("load"), choose(user, "header.language")]);
  await user.settle();
  assert.deepEqual(await user.state(), before);
  await useEverything(user);
  await user.show("play");
  await connect();
});

test("a release that is half uploaded is not taken", async () => {
  publish(2);
  const iris = join(folder, "data/iris.csv");
  renameSync(iris, `${iris}.new`);
  cpSync("dist/site/data/iris.csv", iris);
  assert.equal(await update(), "redundant");
  renameSync(`${iris}.new`, iris);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("a new release replaces the old, and a tab that is open on the old keeps its files", async () => {
  assert.equal(await update(), "activated");
  await page.getByText("A new version is ready").waitFor();
  disconnect();
  const fresh = userOf(site.watch(await page.context().newPage()));
  await fresh.page.goto(address);
  await fresh.settle();
  assert.deepEqual(await editionAndIrises(fresh), [2, 151]);
  await fresh.page.close();
  assert.deepEqual(await editionAndIrises(user), [1, 150]);

  await user.settle();
  const before = await user.state();
  await reload(user);
  assert.deepEqual(await user.state(), before);
  assert.equal(await page.evaluate(() => window.edition), 2);
  await reload(user);
  await page.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise(requestAnimationFrame);
  });
});
