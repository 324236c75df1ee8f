// The service worker. Each visit asks the host for the page, and stores the release that the page
// names, all or not at all. So the store follows the host, and fills again if it was wiped.
//
// Every script, style and wasm has its release in its address, so two releases never mix.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = scope.registration.scope;
const ICONS = ["icon-192.png", "icon-512.png"];

/** Other sites may share the origin, and with it the caches. */
const PREFIX = `npieces ${PAGE} `;

/** Left to itself, the HTTP cache answers without asking the host, for minutes or for days. */
const ASK_HOST = /** @type {const} */ ({ cache: "no-cache" });

/** After this long, what is stored is better than a bad connection. */
const PATIENCE_MS = 3000;

/** @returns {Promise<undefined>} */
const patience = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

/** Settles when the latest visit has renewed the store, or has taken too long over it. */
let renewal = Promise.resolve();

/**
 * A file with a hash in its name never changes. Any other may.
 * @param {string} file
 */
const isHashed = (file) => /-[0-9a-f]{8,}(_bg)?\.\w+$/.test(new URL(file).pathname);

/**
 * The full address of each file that a page needs.
 * @param {Response} page
 */
async function filesOf(page) {
  const html = await page.clone().text();
  const glue = /data-glue="([^"]+)"/.exec(html)?.[1];
  if (!page.ok || !glue) throw new Error("This is not our page.");
  const linked = [...html.matchAll(/<(?:link|script)\b[^>]*\s(?:href|src)="([^"]+)"/g)].map((tag) => tag[1]);
  const files = [...linked, `start-worker.js?for=${glue}`, ...ICONS].map((file) => new URL(file, PAGE).href);
  // A host may add scripts of its own.
  return [...new Set(files)].filter((file) => file.startsWith(PAGE));
}

/** The names of our caches, one for each release, the newest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/** @param {string} file */
async function stored(file) {
  for (const cacheName of await releases()) {
    const response = await caches.match(file, { cacheName });
    if (response) return response;
  }
  return undefined;
}

/**
 * A copy that has arrived whole, and has forgotten any redirect: a page may not be opened from one.
 * @param {Response} response
 */
async function plainCopy(response) {
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, ASK_HOST);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return plainCopy(response);
}

/**
 * Downloads the files of a page's release that are not stored yet. Fails if the host lacks one.
 * @param {Response} page
 */
async function gatherRelease(page) {
  const files = await filesOf(page);
  const cacheName = PREFIX + files.join(" ");
  const isNew = cacheName !== (await releases())[0];

  /** @type {Map<string, Response>} */
  const missing = new Map();
  const gather = async (/** @type {string} */ file) => {
    const isKept = !isNew && isHashed(file) && (await caches.match(file, { cacheName }));
    if (!isKept) missing.set(file, await download(file));
  };
  await Promise.all(files.map(gather));

  if (isNew) {
    const filesNow = await filesOf(await download(PAGE));
    if (filesNow.join(" ") !== files.join(" ")) throw new Error("The site changed meanwhile.");
  }
  return { page, cacheName, isNew, missing };
}

/** @param {Awaited<ReturnType<typeof gatherRelease>>} release */
async function storeRelease({ page, cacheName, isNew, missing }) {
  // A host may go back to an earlier release, which must then become the newest.
  if (isNew) await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all([...missing].map(([file, response]) => cache.put(file, response)));
  // The page comes last, so a stored page always has its files.
  await cache.put(PAGE, await plainCopy(page));

  // The release before this one stays too, for tabs that are still open on it.
  await Promise.all((await releases()).slice(2).map((name) => caches.delete(name)));
}

async function install() {
  await storeRelease(await gatherRelease(await download(PAGE)));
  await scope.skipWaiting();
}

/**
 * Whether a page is ours, but of another release than the newest that is stored.
 * @param {Response} page
 */
async function isNewRelease(page) {
  const files = await filesOf(page).catch(() => undefined);
  return files !== undefined && PREFIX + files.join(" ") !== (await releases())[0];
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const fresh = fetch(event.request, ASK_HOST);
  const gathering = fresh.then((page) => gatherRelease(page.clone()));
  // If this fails, the stored release stays, and the next visit tries again.
  const storing = gathering.then(storeRelease).catch(() => {});
  event.waitUntil(storing);

  const page = await Promise.race([fresh, patience()]).catch(() => undefined);
  if (!page || page.status >= 500) return (await stored(PAGE)) ?? fresh;
  // A host that is being updated may have the new page before it has the page's files.
  const kept = await stored(PAGE);
  if (kept && (await isNewRelease(page))) {
    const isWhole = await Promise.race([gathering, patience()]).catch(() => undefined);
    if (!isWhole) return kept;
  }
  renewal = Promise.race([storing, patience()]);
  return page;
}

/** @param {Request} request */
async function openFile(request) {
  if (!isHashed(request.url) && (await stored(request.url))) await renewal;
  return (await stored(request.url)) ?? fetch(request, ASK_HOST);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(openPage(event));
  else if (address.startsWith(PAGE) && event.request.mode !== "navigate") event.respondWith(openFile(event.request));
});
