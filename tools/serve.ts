// Serves the built site on this machine only.
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The same folder from tools/ as from dist/, where the package has this code. */
const builtSite = fileURLToPath(new URL("../dist/site", import.meta.url));
const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** Serves the site under `base`, on that port or, if it is taken, a free one. */
export async function serve(port: number, base = "/", site = builtSite): Promise<{ server: Server; address: string }> {
  const server = createServer(async (request, response) => {
    try {
      // URL resolves any "..", and the path is not decoded, so nothing outside the site can be named.
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const name = pathname.slice(base.length) || "index.html";
      const bytes = await readFile(join(site, name));
      response.writeHead(200, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  server.once("error", () => server.listen(0, "127.0.0.1"));
  await new Promise((resolve) => server.once("listening", resolve).listen(port, "127.0.0.1"));
  return { server, address: `http://localhost:${(server.address() as AddressInfo).port}${base}` };
}
