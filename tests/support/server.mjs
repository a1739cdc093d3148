import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Serves `folder` on a free loopback port, under the sub-path `base` and nowhere else, with `headers` on each file.
 * `pages` gives further files' texts by their names.
 * Resolves to its `url` (ending in a slash), a growing list of the files `served`, and `close`.
 */
export async function serve(folder = DIST, { base = "/", gzip = false, headers = {}, pages = {} } = {}) {
  const prefix = posix.join("/", base, "/");
  const served = [];
  const compressed = new Map();

  async function read(url) {
    const path = posix.normalize(decodeURIComponent(url.split("?")[0]));
    if (!path.startsWith(prefix)) throw new Error(`${path} is outside ${prefix}`);
    const name = path.slice(prefix.length) + (path.endsWith("/") ? "index.html" : "");
    return { name, body: pages[name] ?? (await readFile(join(folder, name))) };
  }

  const server = createServer(async (request, response) => {
    const file = await read(request.url).catch(() => undefined);
    if (!file) return response.writeHead(404).end();
    served.push(file);
    response.setHeader("Content-Type", lookup(file.name) ?? "application/octet-stream");
    Object.entries(headers).forEach(([name, value]) => response.setHeader(name, value));
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    // A static host has its files compressed already.
    if (gzip && !compressed.has(file.name)) compressed.set(file.name, gzipSync(file.body));
    response.end(compressed.get(file.name) ?? file.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    served,
    async close() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
