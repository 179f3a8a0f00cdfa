import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./harness.ts";

const site = await startSite();
after(site.close);
const sender = await site.open();
const opening = await sender.state();
const fragmentOf = (link) => new URL(link).hash;

test("an untouched example makes a short link", async () => {
  await sender.press("example.spiral");
  await sender.type("setup.cost", "12.5");
  assert.ok(fragmentOf(await sender.link()).length < 60);
});

test("100 clicked points fit in a link, which gives a stranger and a reload the same digits", async () => {
  await sender.press("setup.clear");
  const { x, y } = await sender.control("plot").boundingBox();
  for (let k = 0; k < 100; k++) {
    const place = [x + 90 + 61 * (k % 10) + (k % 7), y + 80 + 53 * Math.floor(k / 10) + (k % 3)];
    await sender.page.mouse.click(...place, { button: k % 3 === 0 ? "right" : "left" });
  }
  await sender.settle();
  await sender.drag([x + 90, y + 80], [x + 70, y + 60]);
  const state = await sender.state();
  assert.equal(state.x.length, 100);
  const link = await sender.link();
  assert.ok(link.length <= 800, `${link.length} characters`);

  const stranger = await site.open(link);
  assert.deepEqual(await stranger.state(), state);
  await stranger.page.close();

  await sender.page.waitForURL(link);
  await sender.page.reload();
  await sender.settle();
  assert.deepEqual(await sender.state(), state);
});

test("a cut-off link says so and opens the default scene; in an open page it changes nothing", async () => {
  const link = await sender.link();
  const stranger = await site.open(link.slice(0, -9));
  assert.match(await stranger.notice(), /cut off or damaged.*opening example/);
  assert.deepEqual(await stranger.state(), opening);
  assert.equal(stranger.page.url(), link.slice(0, -9), "it stays for another try");
  await stranger.press("example.xor");
  await stranger.page.waitForURL(await stranger.link());
  await stranger.page.close();

  const state = await sender.state();
  await sender.page.goto(`${site.address}#scene=not*a*scene`);
  await sender.page.getByText(/Your scene is as it was/).waitFor();
  assert.deepEqual(await sender.state(), state);
  await sender.page.waitForURL(link);
});
