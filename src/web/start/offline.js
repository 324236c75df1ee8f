// The service worker. Its query lists the files of one release, which it stores all or not at all.
//
// The page itself comes from the network when it can, so a visit brings the newest release. Every
// script, style and wasm that the page loads has the release in its address, so two never mix.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = new URLSearchParams(location.search);
const PAGE = scope.registration.scope;
const ICONS = ["icon-192.png", "icon-512.png"];

/** Other sites may share the origin, and with it the caches. */
const PREFIX = `npieces ${PAGE} `;
const CACHE = PREFIX + location.search;

/** After this long, a stored page is better than a bad connection. */
const PATIENCE_MS = 3000;

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A page may not be opened from a response that remembers a redirect.
  return { file, response: new Response(await response.blob(), { headers: typeOf(response) }) };
}

/** @param {Response} response */
function typeOf(response) {
  return { "content-type": response.headers.get("content-type") ?? "" };
}

async function install() {
  const parts = await Promise.all([...files.values(), ...ICONS].map(download));
  // The page comes last. If it still names these files, the site did not change meanwhile.
  const page = await download(PAGE);
  const html = await page.response.clone().text();
  if (!files.getAll("linked").every((file) => html.includes(file))) throw new Error("The site has changed.");
  const cache = await caches.open(CACHE);
  await Promise.all([...parts, page].map(({ file, response }) => cache.put(file, response)));
  await scope.skipWaiting();
}

/** Keeps the release before this one too, for tabs that are still open on it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function openPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fresh;
}

/** @param {Request} request */
async function openFile(request) {
  return (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request)) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(openPage(event.request));
  else if (event.request.mode !== "navigate") event.respondWith(openFile(event.request));
});
