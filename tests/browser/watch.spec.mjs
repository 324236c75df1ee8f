import { readFile } from "node:fs/promises";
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
  await app.expectSolution([2, 4, 1, 3]);
  for (let step = 34; step >= 0; step--) {
    await page.keyboard.press("ArrowLeft");
    await expect(position(page)).toHaveText(`Step ${step} of 35`);
    expect(await snapshot(page)).toEqual(seen[step]);
  }
  for (const key of [..."+++++++++", "Space"]) await page.keyboard.press(key);
  await app.expectSolution([2, 4, 1, 3]);
  await page.keyboard.press("Home");
  await expect(app.status).toContainText("Ready");
});

test("a link opens paused at its step, with the attack drawn and its line of code lit", async ({ app, page }) => {
  await app.open(lesson(8, ".step=3"));
  await expect(app.status).toHaveText(/^Solving.*The queen in row 1 attacks row 2, column 2 along a diagonal/);
  await expect(page.locator("[aria-current]")).toContainText("skip it");
  await expect(page.locator(".chalk .arrow")).toHaveCount(1);
  await expect(position(page)).toHaveText("Step 3 of 1,087");
  await page.getByRole("slider", { name: "Step" }).fill("500");
  await expect(position(page)).toHaveText("Step 500 of 1,087");
  const before = await snapshot(page);
  const link = await app.copyLink();
  expect(link).toContain("step=500");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(position(page)).toHaveText("Step 500 of 1,087");
  expect(await snapshot(page)).toEqual(before);
});

test("every search ends on a solution, with the figure that the table gives", async ({ app, page }) => {
  await app.open(lesson(8, ".restarts=99"));
  await app.cell(1, 1).click();
  for (const [count, others] of [[5, "Our own searches"], [2, "The textbook’s searches"]]) {
    const names = await page.locator(".searches th button").allTextContents();
    expect(names).toHaveLength(count);
    for (const name of names.reverse()) {
      const row = page.getByRole("row").filter({ has: page.getByRole("button", { name }) });
      await expect(row).toContainText("solved");
      await row.click();
      await expect(app.status).toContainText("Ready");
      await app.press("Last step");
      await expect.poll(() => app.solution()).toHaveLength(8);
      await expect(row.getByRole("cell").first()).toHaveText(await page.locator(".chart dd").first().textContent());
    }
    await app.press(others);
    await expect(page.locator(".searches th button")).toHaveCount(7 - count);
  }
});

test("rooks make room along a chain, or end on the crowded rows", async ({ app, page }) => {
  await app.open("v1.r3.0g.1gA.mode=watch.step=5");
  await expect(app.status).toContainText("if the rook there moves to column 1");
  await app.press("Run");
  await app.expectSolution([2, 1, 3]);
  await app.type("nrook 4 6 1 2 1 3 1 4 2 2 2 3 2 4");
  await app.command.press("Enter");
  await expect(app.status).toContainText("Ready");
  await app.press("Last step");
  await expect(app.status).toHaveText(/^No solution.*rows 1 and 2 can only stand in column 1/);
  await expect(page.locator(".band")).toHaveCount(2);
});

test("forward checking shows what is struck out, what is left and what is wiped out", async ({ app, page }) => {
  await app.open(lesson(4, ".search=forward.step=5"));
  await expect(app.status).toContainText("No square of row 3 is left");
  await expect(page.locator(".tallies text")).toHaveText(["0", "1"]);
  await expect(page.locator(".strikers text")).toHaveText([..."1212121"]);
  await expect(page.locator(".band.fault")).toHaveCount(1);
});

test("a start is pasted or dragged, and a reload keeps it", async ({ app, page }) => {
  await app.open(lesson(8));
  await app.press("Hill climbing");
  await app.paste("5 6 7 4 5 6 7 6");
  await expect(app.notice).toContainText("the start of the search");
  await expect(page.locator(".scores text")).toHaveCount(56);
  await expect(page.locator(".scores text", { hasText: "12" })).toHaveCount(8);
  await expect(page.locator(".chalk .focus")).toHaveCount(8);
  await app.cell(1, 5).dragTo(app.cell(1, 2));
  await page.getByLabel("Sideways").fill("100");
  // A step is drawn while the field is being typed in.
  await (await app.button("Step forward")).dispatchEvent("click");
  await expect(position(page)).toHaveText(/^Step 1/);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/sideways=100.start=2-6-7-4-5-6-7-6$/);
  await page.reload();
  await expect(app.cell(1, 2)).toHaveAccessibleName(/queen$/);
});

test("the whole tree has a node for each step to go to, and is saved as a picture", async ({ app, page }) => {
  await app.open(lesson(4));
  await app.press("Go on past the first solution");
  await expect(page.getByRole("row", { name: "Backtracking" })).toContainText("2 solutions");
  await page.locator(".picture [data-step]").last().click();
  await expect(app.status).toContainText("Nothing attacks row 2, column 2");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save SVG")]);
  const nodes = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("g text").length,
    await readFile(await download.path(), "utf8"),
  );
  expect(nodes).toBe(16);
});

for (const [width, height] of [[1366, 768], [1366, 625], [1024, 768]]) {
  test(`at ${width}×${height} all of a lesson is in view, and nothing overlaps`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const fragment of [lesson(8, ".search=forward.step=9"), lesson(30, ".search=hill-climb.step=1")]) {
      await app.open(fragment);
      const parts = page.locator(".board, .narration, .transport, .picture, .searches, .method, .legend");
      const boxes = await parts.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(7);
      for (const box of boxes) {
        expect(box.top >= 0 && box.bottom <= height && box.right <= width).toBe(true);
        const meets = (it) => it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom;
        expect(boxes.filter(meets)).toEqual([box]);
      }
    }
  });
}

test("at 1366×768 the controls are within reach where there is no lesson", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open(lesson(1000));
  const bars = await page.locator(".bars").boundingBox();
  expect((await page.locator(".rules").boundingBox()).y).toBeGreaterThanOrEqual(bars.y + bars.height);
  await expect(page.locator(".bars")).toBeInViewport({ ratio: 1 });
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

test("an alert leaves the sentence and the modes in view, and Escape dismisses it", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open("v1.q8.0g.0g.mode=watch");
  await app.paste("no board");
  const sentence = await page.locator(".narration").boundingBox();
  expect((await page.locator(".alert").boundingBox()).y).toBeGreaterThan(sentence.y + sentence.height);
  await page.keyboard.press("Escape");
  await expect(app.alert).toBeHidden();
});
