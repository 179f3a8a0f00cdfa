// Turns web/ and the compiled modules into dist/.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { writeDatasets } from "./datasets.ts";
import { writeFonts } from "./fonts.ts";
import { messageTable, writeTranslations } from "./messages.ts";
import { writeMnist } from "./mnist.ts";
import { notices } from "./notices.ts";
import { writeRelease } from "./release.ts";

const site = "dist/site";
const shared = {
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  charset: "utf8",
  alias: {
    "#library-module": "./build/wasm/library.mjs",
    "#page-module": "./build/wasm/page.mjs",
    "#messages": "./build/messages.json",
  },
} as const;

async function bundleLibrary(): Promise<void> {
  await build({ ...shared, entryPoints: ["web/library/index.ts"], outfile: "dist/lib/index.js" });
  await build({ ...shared, entryPoints: ["tools/cli.ts"], platform: "node", outfile: "dist/cli.js" });
  execFileSync("tsc", ["--project", "web/library/tsconfig.json"], { stdio: "inherit" });
}

/** A classic script, which has no import.meta. The WebAssembly is inside it, so its address is never needed. */
async function bundleWorker(): Promise<void> {
  const classic = { format: "iife", define: { "import.meta.url": '""' } } as const;
  await build({
    ...shared,
    ...classic,
    entryPoints: ["web/worker/main.ts"],
    outfile: `${site}/worker.js`,
    minify: true,
  });
}

/** Loaded when the Learn tab is opened, by web/page/classroom/door.ts. */
async function bundleClassroom(): Promise<void> {
  const entryPoints = [
    { in: "web/page/classroom/index.ts", out: "classroom" },
    { in: "web/page/classroom/classroom.css", out: "classroom" },
  ];
  const script = { format: "iife", globalName: "classroomScript" } as const;
  await build({ ...shared, ...script, entryPoints, outdir: site, minify: true, supported: { nesting: false } });
  cpSync("web/lessons", `${site}/lessons`, { recursive: true });
}

async function bundleSite(): Promise<void> {
  writeFileSync("build/messages.json", JSON.stringify(messageTable("en")));
  const entryPoints = [
    { in: "web/page/main.ts", out: "page" },
    { in: "web/page/page.css", out: "page" },
  ];
  await build({ ...shared, entryPoints, outdir: site, minify: true });
  await bundleWorker();
  await bundleClassroom();
  writeTranslations(`${site}/messages`);
  copyFileSync("web/page/icon.svg", `${site}/icon.svg`);
  copyFileSync("build/wasm/page.wasm", `${site}/page.wasm`);
  writeFonts(site);
  writeDatasets(`${site}/data`);
  writeMnist(`${site}/data/mnist.bin`);
  writeFileSync(`${site}/notices.txt`, notices());
}

rmSync("dist", { recursive: true, force: true });
mkdirSync(site, { recursive: true });
await bundleLibrary();
await bundleSite();
writeRelease(site, process.env.SITE_ADDRESS);
