// Turns web/ and the compiled modules into dist/.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

const shared = {
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  alias: { "#library-module": "./build/wasm/library.mjs" },
} as const;

async function bundleLibrary(): Promise<void> {
  await build({ ...shared, entryPoints: ["web/library/index.ts"], outfile: "dist/lib/index.js" });
  execFileSync("tsc", ["--project", "web/library/tsconfig.json"], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
await bundleLibrary();
