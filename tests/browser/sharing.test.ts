import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { serve } from "../../tools/serve.ts";
import { activate, choose, denyStorage, present, quick, startQuickSite, useEverything } from "./errands.ts";
import { assertNear, laptop, paper, userOf } from "./harness.ts";

const site = await startQuickSite();
const folder = mkdtempSync(join(tmpdir(), "sharing-"));
after(() => rmSync(folder, { recursive: true }));
after(site.close);

const user = await site.open(site.address, { ...laptop, permissions: ["clipboard-read", "clipboard-write"] });
const { page } = user;
await user.load(paper);
const link = await user.link();
const field = (id, where = page) => where.locator(`[id="${id}"]`);

test("Share copies the link, and a camera reads it from the projected code", async () => {
  await choose(user, "header.share");
  await page.getByText("Copy link").click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  await field("share.enlarge").click();
  assert.ok((await page.locator(".projected .qr-code").boundingBox()).height > 690);
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  assert.equal(jsQR(data, width, height).data, link);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
});

test("presentation mode enlarges the canvas, where clicks still land, and outlasts a reload", async () => {
  const height = async () => (await user.control("bar.undo").boundingBox()).height;
  const before = await height();
  await choose(user, "header.present");
  await page.reload();
  await user.settle();
  assertNear((await height()) / before, 1.3, 0.01);
  await user.click(await user.at(2, 2.5));
  assert.deepEqual((await user.state()).x[3], [2, 2.5]);
  await user.press("bar.undo");
  await choose(user, "header.present");
});

test("the language follows the browser, and the switch keeps the scene; only Chinese loads its font", async () => {
  const reader = await site.open(link, { ...quick, locale: "zh-CN" });
  const fonts = () =>
    reader.page.evaluate(() => performance.getEntries().flatMap(({ name }) => name.match(/chinese-.*/) ?? []));
  assert.equal(await field("header.share", reader.page).textContent(), "分享");
  assert.deepEqual(await fonts(), ["chinese-zh-CN.ttf"]);
  await Promise.all([reader.page.waitForEvent("load"), choose(reader, "header.language")]);
  await reader.settle();
  assert.equal(await reader.page.getAttribute("html", "lang"), "en");
  assert.equal((await reader.state()).b, -2);
  assert.deepEqual(await fonts(), ["chinese-en.ttf"]);

  const fetched = reader.page.waitForResponse(/chinese-common/);
  await reader.load({
    x: [
      [0, 0],
      [1, 1],
    ],
    y: ["猫", "狗"],
  });
  assert.ok((await fetched).ok());
  await reader.page.close();
});

test("two frames on another origin, with storage and the clipboard denied", async (t) => {
  await choose(user, "header.share");
  await page.getByLabel("Tabs").check();
  const whole = await field("share.embed").inputValue();
  for (const part of ["Tabs", "Set-up panel", "Results panel"]) await page.getByLabel(part).uncheck();
  const bare = (await field("share.embed").inputValue()).replace(/ allow=".*?"/, "");
  writeFileSync(
    join(folder, "index.html"),
    `<link rel="icon" href="data:,"><body style="height: 3000px">${bare}${whole}`,
  );
  const host = await serve(0, "/", folder);
  t.after(() => host.server.close());

  const tab = site.watch(await site.blank(quick), /Clipboard API has been blocked/);
  t.after(() => tab.close());
  await tab.addInitScript(denyStorage);
  await tab.goto(host.address);
  const [first, second] = await Promise.all(
    (await tab.$$("iframe")).map(async (frame) => userOf(await frame.contentFrame())),
  );
  await Promise.all([first.settle(), second.settle()]);
  const inFirst = async (x1, x2) => (await first.at(x1, x2)).map((length) => length + 10);

  await t.test("each fits its frame, with the chosen panels", async () => {
    const panels = (who) => Promise.all(["setup.cost", "solution.margin"].map((id) => present(who, id)));
    assert.deepEqual(
      [await panels(first), await panels(second)],
      [
        [0, 0],
        [1, 1],
      ],
    );
    assert.equal(await first.page.isVisible("#views"), false);
    assert.equal(await first.page.evaluate(() => document.documentElement.scrollHeight), 600);
  });

  await t.test("the wheel scrolls the host, until a click; the click changes only that frame", async () => {
    const place = await inFirst(2, 2.5);
    await tab.mouse.move(...place);
    await tab.mouse.wheel(0, 100);
    await tab.waitForFunction(() => scrollY === 100);
    assert.deepEqual(await inFirst(2, 2.5), place);
    await tab.mouse.click(place[0], place[1] - 100);
    await first.page.waitForFunction(() => playground.state().x.length === 4);
    assert.equal((await second.state()).x.length, 3);
    const [left] = await first.at(0, 0);
    await tab.mouse.wheel(0, 100);
    await first.page.waitForFunction((before) => playground.toScreen(0, 0)[0] !== before, left);
    assert.equal(await tab.evaluate(() => scrollY), 100);
  });

  await t.test("it opens in full, as it is now", async () => {
    const [full] = await Promise.all([tab.context().waitForEvent("page"), field("embed.open", first.page).click()]);
    await full.waitForLoadState();
    await userOf(full).settle();
    assert.deepEqual(await userOf(full).state(), await first.state());
    assert.ok(await full.isVisible("#views"));
    await full.close();
  });

  await t.test("the link is selected for copying by hand", async () => {
    await choose(first, "header.share");
    await first.page.getByText("Copy link").click();
    await first.page.getByText("did not allow copying").waitFor();
    const selected = await field("share.link", first.page).evaluate((node) =>
      node.value.slice(node.selectionStart, node.selectionEnd),
    );
    assert.equal(selected, site.address + new URL(await first.link()).hash);
  });

  await t.test("everything works in a frame", async () => {
    await tab.evaluate(() => scrollTo(0, 600));
    await useEverything(second, tab);
  });
});

test("the single file does everything from file://, and takes and gives links", async () => {
  const file = join(folder, "handed out.html");
  copyFileSync("dist/site/smo-playground.html", file);
  const holder = await site.open(pathToFileURL(file).href, { ...quick, offline: true });
  await useEverything(holder);

  await choose(holder, "header.share");
  await field("share.receive", holder.page).fill(link);
  await holder.page.keyboard.press("Enter");
  await holder.page.waitForFunction(() => playground.state().b === -2);
  await activate(holder, "kernel.rbf");
  await choose(holder, "header.share");
  const made = await field("share.link", holder.page).inputValue();
  assert.match(made, /^smo-playground\.html#scene=/);
  await page.goto(site.address + made.slice(made.indexOf("#")));
  await user.settle();
  assert.deepEqual(await user.state(), await holder.state());

  await holder.page.goto(`${pathToFileURL(file)}?lang=zh`);
  await holder.settle();
  assert.equal(await field("header.share", holder.page).textContent(), "分享");
});
