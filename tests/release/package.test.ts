// Packs the build, and installs it in an empty folder that has Node and npm but none of the project's tools.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "package-"));
after(() => rmSync(folder, { recursive: true }));

const bin = join(folder, "bin");
mkdirSync(bin);
for (const name of ["node", "npm", "npx"])
  symlinkSync(realpathSync(join(dirname(process.execPath), name)), join(bin, name));
symlinkSync("/bin/sh", join(bin, "sh"));
const outside = { cwd: folder, encoding: "utf8", env: { PATH: bin, HOME: folder, npm_config_offline: "true" } };

const packing = ["pack", "--ignore-scripts", "--json", "--loglevel=error", "--pack-destination", folder];
const [packed] = Object.values(JSON.parse(execFileSync("npm", packing)));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
execFileSync("npm", ["install", `./${packed.filename}`], outside);

test("the package holds the build and nothing else", () => {
  const others = packed.files.map(({ path }) => path).filter((path) => !/^(dist\/|README)/.test(path));
  assert.deepEqual(others.sort(), ["LICENSE", "package.json"]);
});

test("the installed library trains a model, and its types check", () => {
  const program = `
    import { load } from "smo-playground";
    const svm = await load();
    const model = svm.train({ x: [[3, 3], [4, 3], [1, 1]], y: [1, 1, -1] }, { kernel: "linear", C: 100 });
    console.log(JSON.stringify([model.b, model.predict([[5, 5]])]));
    // @ts-expect-error
    () => svm.train({ x: [], y: [] }, { kernel: "cubic" });`;
  for (const name of ["main.js", "main.ts"]) writeFileSync(join(folder, name), program);
  assert.deepEqual(JSON.parse(execFileSync("node", ["main.js"], outside)), [-2, [1]]);
  const checked = spawnSync("tsc", ["--noEmit", "--strict", "--module", "nodenext", "main.ts"], { cwd: folder });
  assert.equal(checked.status, 0, String(checked.stdout));
});

test("npx serves the page", async (t) => {
  const server = spawn("npx", ["smo-playground", "--port", "0"], { ...outside, detached: true });
  t.after(() => process.kill(-server.pid));
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const [address] = String(said).match(/http:\S+/);
  for (const name of ["index.html", "page.wasm"]) {
    const served = Buffer.from(await (await fetch(address + name)).arrayBuffer());
    assert.ok(served.equals(readFileSync(`dist/site/${name}`)), name);
  }
  assert.equal((await fetch(`${address}package.json`)).status, 404);
});

test("a bad port is refused, with the usage", () => {
  const { status, stderr } = spawnSync("node_modules/.bin/smo-playground", ["--port", "eighty"], outside);
  assert.equal(status, 2);
  assert.match(stderr, /"eighty" is not a port.*Usage/s);
});
