import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deskOf, forged, sample, weightsFrom } from "./classroom.ts";
import { laptop, phone, startSite, userOf } from "./harness.ts";

const site = await startSite();
after(site.close);

/** The margin is 2 at this C, and wider at a small one. */
const scene = {
  x: [
    [1, 0],
    [3, 1],
    [-1, 0],
    [-3, -1],
  ],
  y: [1, 1, -1, -1],
  kernel: "linear",
  C: 100,
};

async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), mimeType: "text/plain" };
}

async function writeAssignment(teacher) {
  const desk = deskOf(teacher);
  await teacher.load(scene);
  await desk.leave(() => teacher.page.click("#learn"));
  await desk.follow("Write an assignment");
  await desk.named("textbox", "Title").fill("Week 3");
  await desk.named("textbox", "Prompt").fill("Widen the street by changing $C$.");
  await desk.press("Add a goal");
  assert.match(await desk.panel.locator(".goal").textContent(), /Now: 2Remove/);
  await desk.named("textbox", "Value").fill("wide");
  await desk.press("Get the link");
  assert.equal(await desk.panel.getByRole("alert").textContent(), "The goal “wide” is not a number.");
  await teacher.page.reload();
  assert.equal(await desk.named("textbox", "Value").inputValue(), "wide", "a faulty draft survives a reload too");
  await desk.named("textbox", "Value").fill("3,5");
  for (const summary of ["Exercises", "What students see and change"])
    await desk.panel.getByText(summary, { exact: true }).click();
  await desk.named("checkbox", "From α to w").check();
  await desk.named("checkbox", "The curvature η").check();
  for (const [part, access] of Object.entries({ points: "Locked", kernel: "Locked", multipliers: "Hidden" }))
    await teacher.page.selectOption(`#part-${part}`, access);
  await desk.press("Get the link");
  await desk.assertAccessible();
  return desk.named("textbox", "Link for your class").inputValue();
}

async function enrol(link, name, device = laptop) {
  const student = await site.open(link, device);
  const desk = deskOf(student);
  await desk.named("textbox", "Your name").fill(name);
  await desk.leave(() => desk.press("Start"));
  return [student, desk];
}

async function answer(desk, values) {
  for (const [k, value] of values.entries()) await desk.panel.getByRole("textbox").nth(k).fill(String(value));
  await desk.press("Check");
  return desk.verdict();
}

const numberOf = async (desk, title) => Number.parseInt(await desk.named("link", new RegExp(title)).textContent(), 10);

async function handIn(desk) {
  await desk.press("Hand in");
  return desk.named("textbox", "Your hand-in link").inputValue();
}

async function rightStudent(link) {
  const [student, desk] = await enrol(link, "Student A");
  assert.equal(await student.control("setup.cost").isEnabled(), false, "work outside a task would not count");
  await desk.follow(/^1\. Margin/);
  await student.click(await student.at(0, 0.5));
  await student.press("kernel.rbf");
  const locked = await student.state();
  assert.deepEqual([locked.x, locked.kernel, locked.alphas], [scene.x, "linear", []]);
  assert.equal(await student.control("solution.bars").count(), 0);
  await desk.press("Check");
  assert.equal(await desk.verdict(), "Not yet. Margin: 2.");
  await student.type("setup.cost", "0.01");
  await student.page.reload();
  await student.settle();
  await desk.press("Check");
  assert.equal(await desk.verdict(), "Right.");

  await desk.follow("Next task");
  const rows = await desk.rows();
  assert.equal(await answer(desk, weightsFrom(rows)), "Right.");
  await desk.follow("Next task");
  const pair = (await desk.panel.locator("h2 + p").textContent()).match(/\d/g);
  const places = (await desk.rows()).map((row) => row[1].replaceAll("−", "-").match(/-?\d/g));
  const [p, q] = pair.map((k) => places[k]);
  assert.equal(await answer(desk, [(p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2]), "Right.");
  await desk.follow("Finish");
  const address = await handIn(desk);
  await desk.assertAccessible();
  await student.page.close();
  return [address, rows];
}

test("from writing an assignment, through three students, to the CSV", async () => {
  const teacher = await site.open();
  const desk = deskOf(teacher);
  const link = await writeAssignment(teacher);
  await desk.leave(() => desk.press("Preview as a student"));
  assert.equal(await desk.title(), "Week 3");
  assert.equal(await teacher.control("tool.add").count(), 0);
  await desk.follow("‹ Back to editing");
  await desk.press("Get the link");
  assert.equal(await desk.named("textbox", "Link for your class").inputValue(), link);

  const [right, firstRows] = await rightStudent(link);

  const [second, secondDesk] = await enrol(link, "学生乙", phone);
  await secondDesk.follow(/^2\. From/);
  const rows = await secondDesk.rows();
  assert.notDeepEqual(rows, firstRows);
  await answer(secondDesk, weightsFrom(rows));
  await secondDesk.follow("Next task");
  assert.notEqual(await answer(secondDesk, [99]), "Right.");
  await secondDesk.follow("Finish");
  await handIn(secondDesk);
  const file = await saved(second.page, () => secondDesk.press("Save as a file"));
  await second.page.close();

  const [third, thirdDesk] = await enrol(link, "Student C");
  const [start, code] = (await handIn(thirdDesk)).split("=");
  const edited = `${start}=${forged(code, (bytes) => bytes.writeUInt8(3, 1))}`;
  await third.page.close();

  await desk.follow("Mark hand-ins");
  const foreign = `#hand-in=${sample("hand-in")}`;
  await desk.panel.getByRole("textbox").fill(`Mine: ${right}.\n${edited}\n${right.slice(0, -9)} ${right} ${foreign}`);
  await desk.press("Mark them");
  const [chooser] = await Promise.all([teacher.page.waitForEvent("filechooser"), desk.press("Choose files")]);
  await chooser.setFiles([file, { name: "essay.txt", mimeType: "text/plain", buffer: Buffer.from("No link.") }]);
  await desk.panel.getByText("Hand-ins: 7.").waitFor();
  await teacher.page.reload();
  await desk.panel.getByText("Hand-ins: 7.").waitFor();
  await desk.assertAccessible();
  assert.deepEqual(await desk.panel.locator("tfoot td").allTextContents(), ["", "2", "3", "2"]);
  const { buffer } = await saved(teacher.page, () => desk.press("Save as CSV"));
  assert.deepEqual(buffer.toString().trimEnd().split(/\r?\n/), [
    "\ufeffStudent,Score,Out of,1. Margin: at least 3.5,2. From α to w,3. The curvature η,Note",
    "Student A,3,3,1,1,1,",
    "Student C,0,3,0,0,0,The score inside it was different",
    "Pasted link 3,,,,,,Cut off or damaged",
    "Student A,3,3,1,1,1,Repeated: this name has handed in already",
    "Student A,,,,,,For another assignment",
    "学生乙,1,3,0,1,0,",
    "essay.txt,,,,,,Cut off or damaged",
  ]);

  await desk.follow("学生乙");
  await desk.follow(/^3\. The curvature/);
  assert.equal(await desk.panel.getByRole("textbox").inputValue(), "99");
  await desk.go(new URL(right).hash);
  await desk.follow(/^1\. Margin/);
  assert.deepEqual([(await teacher.state()).C, await desk.verdict()], [0.01, "Right."]);

  // The teacher's own scene has waited through all that, and a reload.
  await desk.press("Close");
  await desk.panel.waitFor({ state: "detached" });
  const { x, C } = await teacher.state();
  assert.deepEqual([x, C], [scene.x, scene.C]);
  await teacher.page.close();
});

test("work is not lost between two tabs, or to a scene that grows too large", async () => {
  const [student, desk] = await enrol(`${site.address}#assignment=${sample("assignment")}`, "Student A");
  const other = userOf(site.watch(await student.page.context().newPage()));
  const otherDesk = deskOf(other);
  await other.page.goto(`${student.page.url()}&task=${await numberOf(desk, "From α to w")}`);
  await other.settle();
  assert.equal(await answer(otherDesk, weightsFrom(await otherDesk.rows())), "Right.");
  const address = await handIn(desk);
  assert.match(await desk.panel.locator(".score").textContent(), /1 of 24/);

  const marking = `assignment=${sample("assignment")}&mark`;
  const mark = async (someone, link) => {
    await someone.panel.getByRole("textbox").fill(link);
    await someone.press("Mark them");
    await someone.panel.getByText("Hand-ins: 1.").waitFor();
    return (await someone.rows())[0][1];
  };
  await desk.go(marking);
  assert.equal(await mark(desk, `#hand-in=${sample("hand-in")}`), "24 / 24");
  await otherDesk.go(marking);
  other.page.once("dialog", (dialog) => dialog.accept());
  await otherDesk.leave(() => otherDesk.press("Empty the table"));
  await other.page.close();
  assert.equal(await mark(desk, address), "1 / 24");

  await desk.go("write");
  await desk.press("Add a goal");
  await desk.leave(() => desk.press("Preview as a student"));
  await desk.named("textbox", "Your name").fill("Student A");
  await desk.leave(() => desk.press("Start"));
  await desk.follow(/^1\. /);
  await student.load(scene);
  const x = Array.from({ length: 501 }, (_, k) => [k, k % 2]);
  await student.load({ x, y: x.map(([, side]) => side) });
  await student.page.reload();
  await student.settle();
  assert.deepEqual((await student.state()).x, scene.x);
  await student.page.close();
});

test("prompts and names stay text, stored links open, and bad ones are refused", async () => {
  const user = await site.open(`${site.address}#write`);
  const desk = deskOf(user);
  const markup = '<img src="x.png" onerror="document.title=1">';
  const tex = String.raw`$\href{x.html}{a}$ $\includegraphics{x.png}$ $\ref{a}$ $\def\a{\a\a}\a$ $\text{<b>b</b>}$`;
  await desk.named("textbox", "Title").fill(markup);
  await desk.named("textbox", "Prompt").fill(`${markup} ${tex} [press](C=1) {margin} \\$5 $x^2$`);
  await desk.press("Add a goal");
  const requests = [];
  user.page.on("request", (request) => requests.push(request.url()));
  await desk.press("Get the link");
  await desk.go(new URL(await desk.named("textbox", "Link for your class").inputValue()).hash);
  const prompt = desk.panel.locator(".prompt");
  assert.equal(await desk.title(), markup);
  assert.ok((await prompt.textContent()).startsWith(markup));
  assert.ok((await prompt.textContent()).includes("[press](C=1) {margin} $5"));
  assert.equal(await prompt.locator("msup").count(), 1);
  assert.equal(await prompt.locator("img, b, button, [href], [src]").count(), 0);

  await desk.named("textbox", "Your name").fill(`=${markup}`);
  await desk.leave(() => desk.press("Start"));
  const address = await handIn(desk);
  await desk.go(new URL(address).hash);
  await desk.leave(() => desk.press("Add to the table"));
  assert.equal((await desk.rows())[0][0], `=${markup}`);
  assert.equal(await desk.panel.locator("img").count(), 0);
  assert.deepEqual(
    requests.filter((url) => !url.endsWith("/icon.svg")),
    [],
  );

  // This hand-in was made by the native build, so WebAssembly draws the same numbers for every exercise.
  await desk.go(`hand-in=${sample("hand-in")}`);
  assert.match(await desk.panel.getByRole("alert").textContent(), /does not know/);
  await desk.go(`assignment=${sample("assignment")}&hand-in=${sample("hand-in")}`);
  assert.equal(await desk.panel.locator(".score").textContent(), "24 of 24 right");

  for (const bad of [`assignment=${sample("assignment").slice(0, -3)}`, "lesson=lines&page=9", "exercise=none"]) {
    await desk.go(bad);
    assert.equal(await desk.title(), "This could not be opened");
  }
});
