import { expect, test } from "./support/app.mjs";

const FOUR = "v1.q4.0g.1gA.mode=play";
const KEY = "npieces.play.v1#nqueen+4+1+1+1";

const named = (page, ending) => page.locator(`[role=gridcell][aria-label$=": ${ending}"]`);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a new puzzle is played to the end by keyboard alone", async ({ app, page }) => {
  const reach = async (target) => {
    while (!(await target.evaluate((it) => it === it.ownerDocument.activeElement))) await page.keyboard.press("Tab");
  };
  await app.open("nqueen+6+0");
  for (const name of ["Play", "The next puzzle", "hard", "New puzzle"]) {
    await reach(page.locator("button, summary", { hasText: new RegExp(`^${name}`) }).first());
    await page.keyboard.press("Enter");
  }
  await expect(app.status).toContainText("It is hard");

  for (let row = 1; row <= 6; row += 1) {
    // Follow the hints until one places a queen, and then place that queen ourselves.
    let found;
    while (!found) {
      const button = page.locator(".tools > button");
      await page.keyboard.press("h");
      await expect(button).toHaveText("Show me");
      // A trial takes a press for each of its moves.
      do {
        const said = await app.status.textContent();
        await page.keyboard.press("h");
        await expect(app.status).not.toHaveText(said);
      } while ((await button.textContent()) !== "Do it");
      found = (await app.status.textContent()).match(/goes on row (\d), column (\d)/);
      if (!found) await page.keyboard.press("h");
    }
    await reach(page.locator('[role=gridcell][tabindex="0"]'));
    const steps = [...Array(found[1] - 1).fill("ArrowDown"), ...Array(found[2] - 1).fill("ArrowRight")];
    for (const key of ["Control+Home", ...steps, "Space"]) await page.keyboard.press(key);
    await expect(named(page, "queen")).toHaveCount(row);
  }
  await expect(app.status).toHaveText(/^Solved/);
});

test("conflicts, pencil, shading and undo work, and survive a reload", async ({ app, page }) => {
  await app.open(FOUR);
  await app.cell(2, 1).click();
  await app.cell(2, 3).click();
  await expect(app.status).toContainText("row 2, column 3 attacks the one on row 2, column 1");
  await expect(page.locator(".clashing")).toHaveCount(2);
  await app.press("Undo");
  await app.cell(4, 4).click({ button: "right" });
  await expect(page.locator(".attacked")).not.toHaveAttribute("d", /M/);
  await app.press("Shade attacks");

  await page.reload();
  await expect(app.cell(2, 1)).toHaveAccessibleName(/queen$/);
  await expect(app.cell(4, 4)).toHaveAccessibleName(/pencilled out$/);
  await expect(page.locator(".attacked")).toHaveAttribute("d", /M/);
  await expect(named(page, "queen")).toHaveCount(1);
  await app.press("Undo");
  await expect(app.cell(4, 4)).toHaveAccessibleName(/empty$/);
});

test("a hint tells of a mistake before it shows it", async ({ app, page }) => {
  await app.open(FOUR);
  await app.cell(2, 2).click();
  await app.press("Hint");
  await expect(app.status).toContainText("One of your queens");
  await app.press("Show me");
  await expect(app.status).toContainText("The ringed move is wrong. Suppose that a queen stands on row 2, column 2");
  await app.press("Dead end");
  await app.press("Remove it");
  await expect(named(page, "queen")).toHaveCount(0);
});

test("a damaged game costs no other", async ({ app, page }) => {
  await app.open();
  const others = { "npieces.play.v1#nqueen+5+0": "0 p1,1", "npieces.play.v2": "later" };
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, { ...others, [KEY]: "0 p9,é" });
  await app.open(FOUR);
  await expect(app.status).toContainText("0 of 4 queens");
  await app.cell(1, 2).click();
  await expect.poll(() => stored(page)).toMatchObject({ ...others, [KEY]: "0 p1,2" });
  await app.open("v1.q5.0g.0g.mode=play");
  await expect(app.cell(1, 1)).toHaveAccessibleName(/queen$/);
});

for (const fault of ["full", "forbidden"]) {
  test(`play goes on when storage is ${fault}`, async ({ app, page }) => {
    await page.addInitScript((kind) => {
      const refuse = () => {
        throw new DOMException(kind);
      };
      if (kind === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(globalThis, "localStorage", { get: refuse });
    }, fault);
    await page.setViewportSize({ width: 360, height: 640 });
    await app.open(FOUR);
    for (const [row, column] of [2, 4, 1, 3].entries()) await app.cell(row + 1, column).click();
    await expect(app.status).toHaveText(/^Solved/);
    await expect(page.getByText("will not save your moves")).toBeInViewport();
  });
}

test("a setter makes a board unique, and shares it without the answer", async ({ app, page }) => {
  await app.open();
  const shown = await app.solution();
  await page.getByText("Set a puzzle").click();
  await app.press("Make unique");
  await expect(app.count).toHaveText("Exactly one solution");
  await app.expectSolution(shown);
  await expect(page.getByText("It has exactly one solution")).toBeVisible();
  await app.press("Share as puzzle");
  await app.press("Copy link");
  await expect.poll(() => app.clipboard()).toMatch(/#v1\.q8\.0g\.[\w-]+\.mode=play$/);

  const link = await app.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.status).toContainText("0 of 8 queens");
  await expect(named(page, "queen")).toHaveCount(0);
  for (const [row, column] of shown.entries()) await app.cell(row + 1, column).click();
  await expect(app.status).toHaveText(/^Solved/);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the board and its tools fit, and rooks offer only their level", async ({ app, page }) => {
    await app.open(FOUR);
    await expect(page.locator(".tools")).toBeInViewport({ ratio: 1 });
    await app.press("Pencil");
    await app.cell(2, 2).tap();
    await expect(app.cell(2, 2)).toHaveAccessibleName(/pencilled out$/);
    await app.press("Rooks");
    await expect(page.getByRole("button", { name: "hard" })).toBeDisabled();
    await app.press("New puzzle");
    await expect(app.status).toContainText("0 of 5 rooks");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.9 });
    expect(await page.locator("html").evaluate((it) => it.scrollWidth)).toBe(360);
  });
});
