// Seals whatever files a site holds into one release: its page, its service worker, and the same as a single file.
import { createHash } from "node:crypto";
import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { buildSync } from "esbuild";
import type { Release } from "../web/page/assets.ts";

const written = { page: "index.html", worker: "service-worker.js", single: "smo-playground.html" };
/** The page fetches this one when it is needed, and runs it inline. */
const lateScript = "classroom.js";

const hashOf = (content: string | Buffer): string => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const dataAddress = (content: Buffer, type = ""): string => `data:${type};base64,${content.toString("base64")}`;

/** index.html, with each of these pieces of it replaced. */
function pageWith(release: Release, replacements: Record<string, string>): string {
  const all = { ...replacements, '"release">{}': `"release">${JSON.stringify(release).replaceAll("<", "\\u003c")}` };
  return Object.entries(all).reduce(
    (page, [piece, replacement]) => {
      if (!page.includes(piece)) throw new Error(`index.html lacks ${piece}`);
      return page.replace(piece, () => replacement);
    },
    readFileSync("index.html", "utf8"),
  );
}

function sitePage(id: string, hashes: Record<string, string>): string {
  const files = Object.fromEntries(Object.entries(hashes).map(([name, integrity]) => [name, { integrity }]));
  // The query gets past a browser's copy from the release before.
  const pinned = (name: string): string => `"${name}?${id}" integrity="${hashes[name]}"`;
  return pageWith(
    { id, files, singleFile: false },
    {
      '"page.js"': pinned("page.js"),
      '"page.css"': pinned("page.css"),
      "script-src 'self'": `script-src 'self' '${hashes[lateScript]}'`,
    },
  );
}

function singleFile(id: string, contents: Map<string, Buffer>, home?: string): string {
  const rest = new Map(contents);
  function take(name: string): Buffer {
    rest.delete(name);
    return contents.get(name) as Buffer;
  }
  const [script, style, icon] = [take("page.js"), take("page.css"), take("icon.svg")];
  const files = Object.fromEntries([...rest].map(([name, content]) => [name, { address: dataAddress(content) }]));
  return pageWith(
    { id, files, singleFile: true, home },
    {
      "script-src 'self'": `script-src '${hashOf(script)}' '${hashOf(contents.get(lateScript) as Buffer)}'`,
      "style-src 'self'": `style-src '${hashOf(style)}'`,
      "img-src 'self'": "img-src data:",
      "connect-src 'self'": "connect-src data:",
      '"icon.svg"': `"${dataAddress(icon, "image/svg+xml")}"`,
      '<link rel="stylesheet" href="page.css">': `<style>${style}</style>`,
      ' src="page.js">': `>${script}`,
    },
  );
}

function serviceWorker(id: string, hashes: Record<string, string>, outfile: string): void {
  const define = { RELEASE: JSON.stringify({ id, hashes }) };
  buildSync({ entryPoints: ["web/offline/service-worker.ts"], bundle: true, minify: true, define, outfile });
}

/** `home` is the address that the site is published at. Links made in the single file lead there. */
export function writeRelease(site: string, home?: string): void {
  const names = globSync("**", { cwd: site })
    .filter((name) => statSync(join(site, name)).isFile() && !Object.values(written).includes(name))
    .sort();
  const contents = new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(site, name))]));
  const hashes = Object.fromEntries([...contents].map(([name, content]) => [name, hashOf(content)]));
  const id = createHash("sha256").update(sitePage("", hashes)).digest("hex").slice(0, 12);
  const page = sitePage(id, hashes);
  writeFileSync(join(site, written.page), page);
  writeFileSync(join(site, written.single), singleFile(id, contents, home));
  serviceWorker(id, { ...hashes, [written.page]: hashOf(page) }, join(site, written.worker));
}
