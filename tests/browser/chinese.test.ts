import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deskOf } from "./classroom.ts";
import { choose, quick, startQuickSite } from "./errands.ts";

const site = await startQuickSite();
after(site.close);

test("a Chinese browser gets a live lesson in Chinese, and the switch stays on its page", async () => {
  const user = await site.open(site.address, { ...quick, locale: "zh-CN" });
  const desk = deskOf(user);
  await desk.go("lesson=slack&page=3");
  assert.equal(await desk.title(), "加重惩罚");
  await desk.named("radio", "变少").check();
  await desk.press("100");
  assert.equal((await user.state()).C, 100);
  await desk.panel.getByText(/C = 100 时，有 \d+ 个支持向量/).waitFor();

  await Promise.all([user.page.waitForEvent("load"), choose(user, "header.language")]);
  assert.equal(await desk.title(), "Raise the price");
});
