import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";
import { endless } from "./support/boards.mjs";

const START = readFileSync(new URL("../../src/web/start/start-worker.js", import.meta.url), "utf8");

/** Runs `script` in each of the first `count` workers, before the worker's own code. */
function tamper(page, count, script) {
  return page.route(/start-worker/, (route) => route.fulfill({ contentType: "text/javascript", body: script + START }), {
    times: count,
  });
}

const CRASH = "addEventListener('message', (event) => { event.stopImmediatePropagation(); throw Error('staged'); });";

test("a long search shows progress, uses every core, stops, and yields to an edit", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await app.open();
  await expect(app.count).toHaveText("92 solutions");
  await app.command.fill(endless());
  await expect(page.locator(".progress")).toContainText("steps");
  await expect(app.status).toHaveText(/^Solving/);
  // Three for the search, and the one that counted.
  await expect.poll(() => page.workers().length).toBe(4);

  await app.press("Stop");
  await expect(app.status).toHaveText(/^Stopped/);
  await app.press("Try again");
  await expect(app.status).toHaveText(/^Solving/);
  await app.command.fill("nqueen 4 0");
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
});

test("an answer that arrives late is not painted", async ({ app, page }) => {
  await app.open("nqueen+4+0");
  await app.solution();
  const seen = await page.evaluate(async () => {
    const status = document.querySelector("[role=status]");
    const verdicts = [];
    const cells = document.querySelectorAll("[role=gridcell]");
    // The first board is sent off before the second is made. Only the first has a solution.
    await cells[1].click();
    await cells[2].click();
    await new Promise((resolve) => {
      new MutationObserver(() => {
        verdicts.push(status.firstChild.textContent);
        if (verdicts.at(-1) === "No solution") resolve();
      }).observe(status, { subtree: true, childList: true, characterData: true });
    });
    return verdicts;
  });
  expect(seen).not.toContain("Solved");
});

test("a worker that crashes is replaced", async ({ app, page }) => {
  await tamper(page, 1, CRASH);
  await app.open("nqueen+4+0");
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
  await expect(app.alert).toHaveCount(0);
});

test("a worker that hangs is replaced", async ({ app, page }) => {
  await tamper(page, 1, "addEventListener('message', () => { for (;;); });");
  await app.open("nqueen+4+0");
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
});

test("crashes that repeat are reported, and the search can be tried again", async ({ app, page }) => {
  await tamper(page, 2, CRASH);
  await app.open("nqueen+4+0");
  await expect(app.alert).toContainText("The solver crashed");
  await expect(app.status).toHaveText(/^Stopped/);
  await app.press("Try again");
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
});

test("a worker of another build is not trusted", async ({ app, page }) => {
  await tamper(page, 1, "postMessage(new Uint8Array([0, 1, 120]).buffer);");
  await app.open();
  await expect(app.alert).toContainText("has been updated");
});

test("if either wasm file fails to load, the page says so", async ({ app, page }) => {
  await page.route(/app.*\.wasm/, (route) => route.abort());
  await page.goto(app.url);
  await expect(app.alert).toContainText("N-Pieces could not load");

  await page.unrouteAll();
  await tamper(page, 2, "self.fetch = () => Promise.reject(Error('staged'));");
  await page.reload();
  await expect(app.alert).toContainText("could not be loaded");
});
