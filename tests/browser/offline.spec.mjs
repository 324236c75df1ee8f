import { readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { App, expect, test } from "./support/app.mjs";
import { DIST, readBuilt, serveSite } from "./support/site.mjs";

test.use({ serviceWorkers: "allow" });

/** A host whose `release` can be changed, which renames the app's files, and that can be cut off. */
async function changingHost() {
  const host = { release: "one", isDown: false, lacks: null };
  const site = await serveSite(async (name, request) => {
    if (host.isDown) return void request.socket.destroy();
    if (name === host.lacks) return null;
    const prefix = `app-${host.release}-`;
    if (name === "index.html") return String(await readBuilt(name)).replaceAll("app-", prefix);
    if (name.startsWith("app-")) return name.startsWith(prefix) && readBuilt(name.replace(prefix, "app-"));
    return readBuilt(name);
  });
  return Object.assign(host, site);
}

const releaseIn = (text) => /app-(\w+)-/.exec(text)?.[1];
const running = async (page) => releaseIn(await page.locator("script[data-glue]").getAttribute("data-glue"));
const stored = async (page) => (await page.evaluate(() => caches.keys())).map(releaseIn);

async function expectInstalled(page, release) {
  const script = () => page.evaluate(() => navigator.serviceWorker.controller?.state === "activated" && navigator.serviceWorker.controller.scriptURL);
  await expect.poll(async () => releaseIn(await script())).toBe(release);
}

let host;
test.beforeEach(async () => (host = await changingHost()));
test.afterEach(() => host.close());

test("after one visit, any link opens with no network", async ({ page }) => {
  const app = new App(page, host.url);
  await app.open();
  await expectInstalled(page, "one");
  host.isDown = true;
  await page.goto(`${host.url}index.html?from=chat#nqueen+4+1+1+2`);
  expect(await app.solution()).toEqual([3, 1, 4, 2]);
  await expect(app.count).toHaveText("Exactly one solution");
  await expect(page.locator(".frame")).toHaveCSS("display", "grid");
});

test("a new release replaces the old, while an old tab goes on with its own workers", async ({ page, context }) => {
  const old = new App(page, host.url);
  await old.open("nqueen+6+0");
  await expectInstalled(page, "one");

  host.release = "two";
  const fresh = new App(await context.newPage(), host.url);
  await fresh.open();
  await expectInstalled(fresh.page, "two");
  await old.press("Play");
  await old.press("New puzzle");
  await expect(old.status).toContainText("This puzzle is easy");
  const releases = (it) => [...new Set(it.workers().map((worker) => releaseIn(worker.url())))];
  expect([releases(page), releases(fresh.page)]).toEqual([["one"], ["two"]]);

  host.release = "three";
  await page.reload();
  await expectInstalled(page, "three");
  expect(await stored(page)).toEqual(["two", "three"]);
  host.isDown = true;
  await fresh.page.reload();
  expect([await running(fresh.page), (await fresh.solution()).length]).toEqual(["three", 8]);
});

test("a release that cannot be stored whole leaves the old one in place", async ({ page }) => {
  const app = new App(page, host.url);
  await app.open();
  await expectInstalled(page, "one");
  await page.addInitScript(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => (registration.installing.onstatechange = (event) => (window.fate = event.target.state));
  });
  Object.assign(host, { release: "two", lacks: "icon-512.png" });
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.fate)).toBe("redundant");
  host.isDown = true;
  await page.reload();
  expect([await running(page), (await app.solution()).length, await stored(page)]).toEqual(["one", 8, ["one"]]);
});

test("the browser offers to install it", async ({ app, page, context }) => {
  await app.open();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});

test("the whole site is at most 500 kB gzipped", async () => {
  const files = await Promise.all((await readdir(DIST)).map(readBuilt));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(500_000);
});

test("before the wasm arrives, the page shows a board and says what it is for", async ({ app, page }) => {
  await page.route(/\.wasm/, () => {});
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(page.getByText("Place N queens")).toBeVisible();
  await expect(page.locator(".squares")).toBeInViewport();
});
