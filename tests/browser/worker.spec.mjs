import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";
import { endless, hard } from "./support/boards.mjs";

const START = readFileSync(new URL("../../src/web/start/start-worker.js", import.meta.url), "utf8");

/** Runs `script` in each of the first `count` workers, before the worker's own code. */
function tamper(page, count, script) {
  let left = count;
  return page.route(/start-worker/, (route) => {
    // The page also fetches the script, to have it in the cache.
    if (route.request().resourceType() === "fetch" || left-- <= 0) return route.fallback();
    return route.fulfill({ contentType: "text/javascript", body: script + START });
  });
}

/** A script that runs `fault` on each order. The first message, the wasm itself, gets through. */
const onOrder = (fault) => `addEventListener("message", (event) => { if (event.data.byteLength) { ${fault} } });`;

const CRASH = onOrder("event.stopImmediatePropagation(); throw Error('staged');");

test("a long search shows progress, uses every core, stops, and yields to an edit", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await app.open();
  await expect(app.count).toHaveText("92 solutions");
  await app.type(endless());
  await expect(page.locator(".progress")).toContainText("steps");
  await expect(app.status).toHaveText(/^Solving/);
  // Three for the search, and the one that counted.
  await expect.poll(() => page.workers().length).toBe(4);

  await app.press("Stop");
  await expect(app.status).toHaveText(/^Stopped/);
  await app.press("Try again");
  await expect(app.status).toHaveText(/^Solving/);
  await app.type("nqueen 4 0");
  await app.expectSolution([2, 4, 1, 3]);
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
  await app.expectSolution([2, 4, 1, 3]);
  await expect(app.alert).toHaveCount(0);
});

test("a worker that hangs is replaced", async ({ app, page }) => {
  await tamper(page, 1, onOrder("for (;;);"));
  await app.open("nqueen+4+0");
  await app.expectSolution([2, 4, 1, 3]);
});

test("crashes that repeat are reported, and the search can be tried again", async ({ app, page }) => {
  await tamper(page, 2, CRASH);
  await app.open("nqueen+4+0");
  await expect(app.alert).toContainText("The solver crashed");
  await expect(app.status).toHaveText(/^Stopped/);
  await app.press("Try again");
  await app.expectSolution([2, 4, 1, 3]);
});

test("a worker that dies in the middle of a search is replaced", async ({ app, page }) => {
  await app.open();
  await app.type(endless());
  await expect(page.locator(".progress")).toContainText("steps");
  const [victim] = page.workers();
  await Promise.all([victim.waitForEvent("close"), victim.evaluate("reportError(Error('staged'))").catch(() => {})]);
  await expect(app.status).toHaveText(/^Solving/);
  await app.type("nqueen 4 0");
  await app.expectSolution([2, 4, 1, 3]);
  await expect(app.alert).toHaveCount(0);
});

test("through hundreds of rapid edits of a hard search, the answer belongs to the board", async ({ app, page }) => {
  await app.open();
  await app.type(hard());
  await expect(page.locator(".progress")).toContainText("steps");
  const { faults, answers } = await page.evaluate(async (hard) => {
    const [status, box] = ["[role=status]", "#command"].map((it) => document.querySelector(it));
    const found = { faults: [], answers: 0 };
    const check = () => {
      if (!status.textContent.startsWith("Solved")) return;
      const [, size, , ...blocked] = box.value.split(" ").map(Number);
      const queens = [...document.querySelectorAll("[role=gridcell][aria-label$=queen]")].map((cell) =>
        cell.ariaLabel.match(/\d+/g).map(Number),
      );
      const lines = queens.flatMap(([row, column]) => [`r${row}`, `c${column}`, `+${row + column}`, `-${row - column}`]);
      const isBlocked = ([row, column]) => blocked.some((it, at) => at % 2 === 0 && it === row && blocked[at + 1] === column);
      if (new Set(lines).size !== 4 * size || queens.some(isBlocked)) found.faults.push(box.value);
      found.answers += 1;
    };
    for (let edit = 1; edit <= 400; edit++) {
      const cells = document.querySelectorAll("[role=gridcell]");
      if (edit % 100 === 0 || edit % 100 === 20) {
        box.value = edit % 100 ? "nqueen 14 0" : hard;
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
      } else {
        cells[(edit * 89) % cells.length].click();
      }
      await new Promise((resolve) => setTimeout(resolve, edit % 10 ? edit % 4 : 60));
      check();
    }
    return found;
  }, hard());
  expect([faults, answers > 0]).toEqual([[], true]);
  await app.expectBoard(hard());
  await app.type("nqueen 4 0");
  await app.expectSolution([2, 4, 1, 3]);
});

test("if the wasm or a worker fails to load, the page says so", async ({ app, page }) => {
  await page.route(/app.*\.wasm/, (route) => route.abort());
  await page.goto(app.url);
  await expect(app.alert).toContainText("N-Pieces could not load");

  await page.unrouteAll();
  await tamper(page, 2, "WebAssembly.instantiate = () => Promise.reject(Error('staged'));");
  await page.reload();
  await expect(app.alert).toContainText("could not be loaded");
});
