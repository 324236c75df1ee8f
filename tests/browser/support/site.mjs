// Serves dist/ on a free port and under a sub-path, as a static host would.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../../../dist/", import.meta.url);
const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const readBuilt = (name) => readFile(new URL(`./${name}`, DIST)).catch(() => null);

/**
 * Resolves to the page's `url` and a function to `close` the server. `read` gives a file's bytes.
 * With `modified`, which gives the date of the release, browsers may cache as they may on GitHub Pages.
 * `isGzipped` says that `read` gives compressed bytes.
 */
export async function serveSite(read = readBuilt, modified = null, isGzipped = false) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await read(name, request));
    if (!body) return response.writeHead(404).end();
    if (modified) {
      const date = modified().toUTCString();
      response.setHeader("last-modified", date).setHeader("cache-control", "max-age=600");
      if (request.headers["if-modified-since"] === date) return response.writeHead(304).end();
    }
    if (isGzipped) response.setHeader("content-encoding", "gzip");
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
