// How long the page takes to mark a class, from the press of the button to the full table.
import { deskOf, forged, sample } from "../browser/classroom.ts";
import { startSite } from "../browser/harness.ts";

const count = 200;

export async function benchMarking(): Promise<void> {
  const handIn = sample("hand-in");
  const renamed = (k: number): string =>
    forged(handIn, (bytes: Buffer) => bytes.write(String(k).padStart(9, "0"), bytes.indexOf("Student A")));
  const classes = {
    "one right hand-in, repeated": Array.from({ length: count }, () => handIn),
    "each with its own name and numbers": Array.from({ length: count }, (_, k) => renamed(k)),
  };
  const site = await startSite();
  console.log(`\n| marking ${count} hand-ins of 24 tasks | seconds | of CPU time |\n| --- | --- | --- |`);
  for (const [name, codes] of Object.entries(classes)) {
    const teacher = await site.open(`${site.address}#assignment=${sample("assignment")}&mark`);
    const desk = deskOf(teacher);
    await desk.panel.getByRole("textbox").fill(codes.map((code) => `#hand-in=${code}`).join("\n"));
    const devtools = await teacher.page.context().newCDPSession(teacher.page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const start = performance.now();
    await desk.named("button", "Mark them").click();
    await desk.panel.getByText(`Hand-ins: ${count}.`).waitFor({ timeout: 0 });
    const seconds = (performance.now() - start) / 1000;
    const { metrics } = await devtools.send("Performance.getMetrics");
    const busy = metrics.find((metric) => metric.name === "TaskDuration").value;
    console.log(`| ${name} | ${seconds.toFixed(1)} | ${busy.toFixed(1)} |`);
    await teacher.page.close();
  }
  await site.close();
}
