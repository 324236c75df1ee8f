import { expect, test } from "./support/app.mjs";

const lesson = (size, fields = "") => `v1.q${size}.0g.0g.mode=watch${fields}`;
const position = (page) => page.locator(".position");

/** All that a step shows. */
function snapshot(page) {
  return page.evaluate(() => ({
    words: [...document.querySelectorAll(".narration, [aria-current], .chart dl")].map((it) => it.textContent),
    pieces: [...document.querySelectorAll('[role=gridcell][aria-label$="queen"]')].map((it) => it.ariaLabel),
    paths: [...document.querySelectorAll(".chalk path, .chart path")].map((it) => it.getAttribute("d")),
  }));
}

test("a lesson runs forwards and backwards by keyboard alone", async ({ app, page }) => {
  await app.open("nqueen+4+0");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(position(page)).toHaveText("Step 0 of 35");
  const seen = [];
  for (let step = 1; step <= 35; step++) {
    seen.push(await snapshot(page));
    await page.keyboard.press("ArrowRight");
    await expect(position(page)).toHaveText(`Step ${step} of 35`);
  }
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
  for (let step = 34; step >= 0; step--) {
    await page.keyboard.press("ArrowLeft");
    await expect(position(page)).toHaveText(`Step ${step} of 35`);
    expect(await snapshot(page)).toEqual(seen[step]);
  }
  for (const key of [..."+++++++++", "Space"]) await page.keyboard.press(key);
  expect(await app.solution()).toEqual([2, 4, 1, 3]);
  await page.keyboard.press("Home");
  await expect(app.status).toContainText("Ready");
});

test("a link opens paused at its step, with the attack drawn and its line of code lit", async ({ app, page }) => {
  await app.open(lesson(8, ".step=3"));
  await expect(app.status).toHaveText(/^Solving.*The queen in row 1 attacks row 2, column 2 along a diagonal/);
  await expect(page.locator("[aria-current]")).toContainText("skip it");
  await expect(page.locator(".chalk .arrow")).toHaveCount(1);
  await page.getByRole("slider", { name: "Step" }).fill("500");
  await expect(position(page)).toHaveText("Step 500 of 1,087");
  const before = await snapshot(page);
  await app.press("Copy link");
  await expect.poll(() => app.clipboard()).toContain("step=500");
  const link = await app.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(position(page)).toHaveText("Step 500 of 1,087");
  expect(await snapshot(page)).toEqual(before);
});

test("every search ends on a solution, after the steps that its button promises", async ({ app, page }) => {
  await app.open(lesson(8));
  await app.cell(1, 1).click();
  for (const name of ["Smart search", "Local search", "Backtracking"]) {
    const button = page.locator(".strategies button", { hasText: name });
    await expect(button).toHaveText(/\d steps$/);
    await button.click();
    await app.press("Last step");
    expect(await app.solution()).toHaveLength(8);
    await expect(app.status).toContainText(await button.locator("small").textContent());
  }
  const watched = await app.solution();
  await app.press("Solve");
  expect(await app.solution()).toEqual(watched);
});

test("rooks make room along a chain, or end on the crowded rows", async ({ app, page }) => {
  await app.open("v1.r3.0g.1gA.mode=watch.step=5");
  await expect(app.status).toContainText("if the rook there moves to column 1");
  await app.press("Run");
  expect(await app.solution()).toEqual([2, 1, 3]);
  await app.type("nrook 4 6 1 2 1 3 1 4 2 2 2 3 2 4");
  await app.command.press("Enter");
  await expect(app.status).toContainText("Ready");
  await app.press("Last step");
  await expect(app.status).toHaveText(/^No solution.*rows 1 and 2 can only stand in column 1/);
  await expect(page.locator(".band")).toHaveCount(2);
});

test("a step back works millions of steps in", async ({ app, page }) => {
  await app.open(lesson(20, ".step=3000000"));
  await expect(position(page)).toHaveText(/^Step 3,000,000/);
  await app.press("Step back");
  await expect(position(page)).toHaveText(/^Step 2,999,999/);
});

test("a step too far to reach leaves the page alive", async ({ app, page }) => {
  await app.open(lesson(48, `.step=${"9".repeat(30)}`));
  await expect(app.status).toContainText("Seeking");
  await app.press("Pause");
  await expect(app.status).not.toContainText("Seeking");
  await app.press("First step");
  await expect(position(page)).toHaveText("Step 0");
});

test("a board too large for a lesson says so, and offers a smaller one", async ({ app }) => {
  await app.open(lesson(1000));
  await expect(app.status).toContainText("at most 64×64");
  await app.press("Crop it to 8×8");
  await expect(app.status).toContainText("Ready");
});

test("on a small phone nothing overflows, and the buttons stay where they are", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(lesson(8, ".search=smart"));
  const before = await page.locator(".transport").boundingBox();
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press("l");
    expect(await page.locator(".transport").boundingBox()).toEqual(before);
    expect(await page.locator(".narration").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
