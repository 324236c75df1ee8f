import { readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.mjs";
import { DIST, readBuilt, serveSite } from "./support/site.mjs";

test.use({ serviceWorkers: "allow" });

/** A host that lets browsers cache, that can `publish` other releases, and that can be cut off. */
async function changingHost() {
  const host = { release: "one", edits: {}, lacks: null, isDown: false, stalls: null, asked: [] };
  let published = Date.UTC(2020, 0);

  /** `release` renames the app's files, `edits` has a function for each file to change, and `lacks` hides one. */
  host.publish = (changes) => {
    Object.assign(host, changes);
    published += 1000;
  };

  async function readRelease(name) {
    const prefix = `app-${host.release}-`;
    if (name === "index.html") return String(await readBuilt(name)).replaceAll("app-", prefix);
    if (name.startsWith("app-")) return name.startsWith(prefix) && readBuilt(name.replace(prefix, "app-"));
    return readBuilt(name);
  }

  async function read(name, request) {
    host.asked.push(name);
    if (host.isDown) return void request.socket.destroy();
    if (name === host.stalls) return new Promise(() => {});
    if (name === host.lacks) return null;
    const body = await readRelease(name);
    return host.edits[name]?.(String(body)) ?? body;
  }

  return Object.assign(host, await serveSite(read, () => new Date(published)));
}

const releaseIn = (text) => /app-(\w+)-/.exec(text)?.[1];
const running = async (page) => releaseIn(await page.locator("script[data-glue]").getAttribute("data-glue"));

/** The releases whose page is stored, the oldest first. */
async function stored(page) {
  const pages = await page.evaluate(async (url) => {
    const read = async (cacheName) => (await caches.match(url, { cacheName }))?.text();
    return Promise.all((await caches.keys()).map(read));
  }, host.url);
  return pages.map(releaseIn);
}

async function expectStored(page, releases) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect.poll(() => stored(page)).toEqual(releases);
}

/** Arrives as by a link. A reload would not do, since it asks the host whatever the HTTP cache holds. */
async function visit(page) {
  await page.goto("about:blank");
  const app = new App(page, host.url);
  await app.open();
  return app;
}

/** Empties the HTTP cache too, which would otherwise stand in for the service worker. */
async function cutOff(page) {
  host.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectOffline(page, release) {
  await cutOff(page);
  const app = await visit(page);
  expect([await running(page), (await app.solution()).length]).toEqual([release, 8]);
}

let host;
test.beforeEach(async () => (host = await changingHost()));
test.afterEach(() => host.close());

test("after one visit, any link opens with no network", async ({ page }) => {
  const app = await visit(page);
  await expectStored(page, ["one"]);
  await cutOff(page);
  await page.goto(`${host.url}index.html?from=chat#nqueen+4+1+1+2`);
  await app.expectSolution([3, 1, 4, 2]);
  await expect(app.count).toHaveText("Exactly one solution");
  await expect(page.locator(".frame")).toHaveCSS("display", "grid");
});

test("the next visit brings a new release, while an old tab goes on with its own workers", async ({ page, context }) => {
  const old = new App(page, host.url);
  await old.open("nqueen+6+0");
  await expectStored(page, ["one"]);

  host.publish({ release: "two" });
  const fresh = await visit(await context.newPage());
  expect(await running(fresh.page)).toBe("two");
  await expectStored(fresh.page, ["one", "two"]);
  await old.press("Play");
  await old.press("New puzzle");
  await expect(old.status).toContainText("It is easy");
  const releases = (it) => [...new Set(it.workers().map((worker) => releaseIn(worker.url())))];
  expect([releases(page), releases(fresh.page)]).toEqual([["one"], ["two"]]);

  host.publish({ release: "three" });
  await visit(page);
  await expectStored(page, ["two", "three"]);
  await expectOffline(fresh.page, "three");
});

test("a release that the host goes back to is the one that opens offline", async ({ page }) => {
  for (const releases of [["one"], ["one", "two"], ["two", "one"]]) {
    host.publish({ release: releases.at(-1) });
    await visit(page);
    await expectStored(page, releases);
  }
  await expectOffline(page, "one");
});

test("the next visit brings a change to the page, a start script or the manifest alone", async ({ page }) => {
  await visit(page);
  await expectStored(page, ["one"]);
  const mark = (script) => `${script}\nself.edition = "new";`;
  host.publish({
    edits: {
      "index.html": (html) => html.replace("<html", '<html data-edition="new"'),
      "start-page.js": mark,
      "start-worker.js": mark,
      "manifest.json": (json) => JSON.stringify({ ...JSON.parse(json), edition: "new" }),
    },
  });
  const editions = async () => {
    await (await visit(page)).solution();
    return [
      await page.locator("html").getAttribute("data-edition"),
      await page.evaluate(() => self.edition),
      await page.workers().at(-1).evaluate(() => self.edition),
      await page.evaluate(async () => (await (await fetch("manifest.json")).json()).edition),
    ];
  };
  expect(await editions()).toEqual(["new", "new", "new", "new"]);
  await cutOff(page);
  expect(await editions()).toEqual(["new", "new", "new", "new"]);
});

test("a visit asks for no hashed file that is stored", async ({ page }) => {
  await visit(page);
  await expectStored(page, ["one"]);
  host.asked = [];
  await (await visit(page)).solution();
  expect(host.asked).toContain("index.html");
  expect(host.asked.filter((name) => /^app-|\.css$/.test(name))).toEqual([]);
});

test("the next visit refills a store that another site of the origin wiped", async ({ page }) => {
  await visit(page);
  await expectStored(page, ["one"]);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  expect(await stored(page)).toEqual([]);
  await visit(page);
  await expectStored(page, ["one"]);
  await expectOffline(page, "one");
});

for (const file of ["index.html", "start-page.js"]) {
  test(`the page opens from the store when the host stalls on ${file}`, async ({ page }) => {
    await visit(page);
    await expectStored(page, ["one"]);
    host.stalls = file;
    expect(await (await visit(page)).solution()).toHaveLength(8);
  });
}

test("a release that cannot be stored whole leaves the old one in place, until it can", async ({ page }) => {
  await visit(page);
  await expectStored(page, ["one"]);
  host.publish({ release: "two", lacks: "icon-512.png", asked: [] });
  await (await visit(page)).solution();
  await expect.poll(() => host.asked).toContain("icon-512.png");
  await expectOffline(page, "one");
  expect(await stored(page)).toEqual(["one"]);

  host.publish({ lacks: null, isDown: false });
  await visit(page);
  await expectStored(page, ["one", "two"]);
});

test("a host that has the new page but not yet its wasm leaves the stored release running", async ({ page }) => {
  await visit(page);
  await expectStored(page, ["one"]);
  const wasm = (await readdir(DIST)).find((name) => name.endsWith(".wasm"));
  host.publish({ release: "two", lacks: wasm.replace("app-", "app-two-") });
  expect([(await (await visit(page)).solution()).length, await running(page)]).toEqual([8, "one"]);
});

// The first service worker that was published had its files in its address, and let the HTTP cache answer.
test("a visitor who has the first service worker gets the new release", async ({ page }) => {
  const first = `
    addEventListener("activate", (event) => event.waitUntil(clients.claim()));
    addEventListener("fetch", (event) => event.respondWith(fetch(event.request)));`;
  host.publish({ edits: { "offline.js": () => first } });
  await page.addInitScript(() => {
    const register = ServiceWorkerContainer.prototype.register;
    ServiceWorkerContainer.prototype.register = function (script) {
      const { glue } = document.querySelector("script[data-glue]").dataset;
      return register.call(this, glue.includes("app-one-") ? `${script}?linked=${glue}` : script);
    };
  });
  await visit(page);
  await expectStored(page, []);

  host.publish({ release: "two", edits: {} });
  await visit(page);
  expect(await running(page)).toBe("one");
  await expectStored(page, ["two"]);
  const successor = () => page.evaluate(() => navigator.serviceWorker.ready.then((it) => (it.installing ?? it.waiting)?.state));
  await expect.poll(successor).toBeUndefined();
  await visit(page);
  expect(await running(page)).toBe("two");
  await expectOffline(page, "two");
});

test("the browser offers to install it", async ({ app, page, context }) => {
  await app.open();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});

test("the whole site, besides its manual, is at most 2 MB gzipped", async () => {
  const files = await Promise.all((await readdir(DIST)).filter((name) => name !== "manual").map(readBuilt));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(2_000_000);
});

test("before the wasm arrives, the page shows a board and says what it is for", async ({ app, page }) => {
  await page.route(/\.wasm/, () => {});
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(page.getByText("Place N queens")).toBeVisible();
  await expect(page.locator(".squares")).toBeInViewport();
});
