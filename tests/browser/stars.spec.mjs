import { expect, test } from "./support/app.mjs";
import { LEVEL, relettered, screenshot } from "./support/screens.mjs";

const FOUR = "nstar+AABB/AACB/DCCB/DDCC";
const stars = (page) => page.locator('[role=gridcell][aria-label$=": star"]');

async function expectRegions(app, command) {
  await expect.poll(async () => relettered(await app.command.inputValue())).toBe(relettered(command));
}

async function openPicture(app, label, file) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.press(label);
  await (await chooser).setFiles(file);
}

test("Stars opens on a puzzle with one solution, and Queens finds its own board again", async ({ app, page }) => {
  await app.open("nqueen+6+1+1+1");
  await app.press("Stars");
  await expect(app.count).toHaveText("Exactly one solution");
  await expect(stars(page)).toHaveCount(8);
  await expect(app.cell(1, 1)).toHaveAccessibleDescription(/^Region A/);
  await app.press("Queens");
  await app.expectBoard("nqueen 6 1 1 1");
});

test("regions are painted by dragging and by keys, and the page says what is missing", async ({ app, page }) => {
  await app.open(FOUR);
  await app.cell(3, 1).hover();
  await page.mouse.down();
  for (const column of [1, 2]) await app.cell(4, column).hover();
  await page.mouse.up();
  await app.expectBoard("nstar AABB/AACB/ACCB/AACC");
  await expect(app.status).toHaveText(/^No solution/);
  await expect(app.followUp).toContainText("Paint 1 more region");
  await app.cell(4, 1).press("4");
  await app.expectBoard("nstar AABB/AACB/ACCB/DACC");
});

test("Make unique moves squares and keeps the stars on show", async ({ app, page }) => {
  await app.open("nstar+AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FFFFFF");
  await expect(app.count).toContainText("90 solutions");
  const names = () => stars(page).evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  const shown = await names();
  await app.press("Make unique");
  await expect(app.count).toHaveText("Exactly one solution");
  expect(await names()).toEqual(shown);
});

for (const look of [{}, { type: "image/jpeg", scale: 1.3, isDark: true }]) {
  test(`a screenshot opens as its board: ${look.type ?? "image/png"}`, async ({ app, page }) => {
    await app.open();
    await openPicture(app, "Import", await screenshot(page, look));
    await expectRegions(app, `nstar ${LEVEL}`);
  });
}

test("a screenshot of two stars is solved with two, and a player may choose another number", async ({ app, page }) => {
  const two = "AAAAAAAAA/ABBBCCCAA/BBBBBBBBB/BDDDDDDDD/DDDEEEEEE/DFFFFFFFF/GGGGGGGGH/IHHHHHHHH/IIIIIIIII";
  const file = await screenshot(page, { rows: two.split("/"), isPlayed: false });
  await app.open();
  await openPicture(app, "Import", file);
  await expectRegions(app, `nstar ${two} --per 2`);
  await expect(stars(page)).toHaveCount(18);

  await app.open("v1.q4.0g.0g.mode=play");
  await openPicture(app, "Open a screenshot", file);
  await expect(page.locator(".doubt")).toContainText("Each line has 2 stars");
  await page.locator(".doubt").getByRole("button", { name: "1 star" }).click();
  await expect(app.status).toContainText("0 of 9 stars");
  await page.getByText("Clock, print and more").click();
  await page.getByRole("button", { name: "3 stars" }).click();
  await expect(app.status).toContainText("0 of 27 stars");
  await expect(stars(page)).toHaveCount(0);
});

test("from Play a screenshot opens with its moves, and the first hint finds the mistake", async ({ app, page }) => {
  await app.open("v1.q4.0g.0g.mode=play");
  await openPicture(app, "Open a screenshot", await screenshot(page, { crowns: [[0, 2]] }));
  await expect(app.cell(1, 3)).toHaveAccessibleName(/star$/);
  await expect(page.locator('[role=gridcell][aria-label$="pencilled out"]')).toHaveCount(22);
  await app.press("Hint");
  await expect(app.status).toContainText(/One of your/);
  await app.press("Start over");
  await expect(app.status).toContainText("0 of 8 stars");
});

test("a picture of two boards lets the player choose", async ({ app, page }) => {
  await app.open();
  await openPicture(app, "Import", await screenshot(page, { copies: 2, scale: 2 }));
  await app.dialog.getByRole("button", { name: "Board 2" }).click();
  await expectRegions(app, `nstar ${LEVEL}`);
});

test("a browser that scrambles what a canvas gives back is told so", async ({ app, page }) => {
  await app.open();
  const file = await screenshot(page);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => new ImageData(width, height);
  });
  await openPicture(app, "Import", file);
  await expect(app.alert).toContainText("scrambles");
});

test("a picture with no board, or with too many pixels, changes nothing", async ({ app, page }) => {
  await app.open("nrook+3+0");
  await openPicture(app, "Import", await screenshot(page, { rows: [] }));
  await expect(app.alert).toContainText("no whole board");
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="7000"/>';
  await openPicture(app, "Import", { name: "huge.svg", mimeType: "image/svg+xml", buffer: Buffer.from(huge) });
  await expect(app.alert).toContainText("50 megapixels");
  await app.expectBoard("nrook 3 0");
});

test.describe("the daily game, on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => page.clock.install({ time: new Date(2027, 0, 31, 9) }));

  test("Play opens today's puzzle, or the unfinished game", async ({ app, page }) => {
    await app.open();
    await app.press("Play");
    await expect(app.status).toContainText("The puzzle of 31 January 2027");
    const today = page.url();
    await app.press("Today’s chess queens");
    await expect(app.status).toContainText(/0 of \d+ queens/);
    await page.locator('[role=gridcell][aria-label$=": empty"]').first().tap();
    await app.open();
    await app.press("Play");
    await expect(app.status).toContainText(/1 of \d+ queens/);
    await app.press("Start over");
    await app.open();
    await app.press("Play");
    await expect(page).toHaveURL(today);
  });

  test("the clock stops while the tab is hidden, outlasts a reload, and can be put away", async ({ app, page }) => {
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    const clock = page.getByRole("timer");
    await app.open("v1.q4.0g.0g.mode=play");
    await app.cell(1, 2).tap();
    await page.clock.runFor(60_000);
    await hide(true);
    await page.clock.runFor(600_000);
    await hide(false);
    await page.reload();
    await expect(clock).toHaveText(/^1:\d\d$/);
    await app.press("Hide clock");
    await page.reload();
    await app.press("Show clock");
    await expect(clock).toBeVisible();
  });

  test("taps make notes and stars, and the finish is all in view", async ({ app, page }) => {
    await app.open();
    await app.press("Stars");
    await expect(stars(page)).toHaveCount(8);
    const answer = await stars(page).evaluateAll((cells) => cells.map((it) => Number(it.ariaColIndex)));
    await app.press("Play");
    await page.clock.runFor(60_000);
    for (const [row, column] of answer.entries()) {
      for (const name of [/pencilled out$/, /star$/]) {
        await app.cell(row + 1, column).tap();
        await expect(app.cell(row + 1, column)).toHaveAccessibleName(name);
      }
    }
    await expect(app.status).toHaveText(/^Solved.* in 1:\d\d after a look at the answer\.$/);
    await expect(page.locator(".play")).toBeInViewport({ ratio: 1 });
    await app.press("Copy result and link");
    await expect.poll(() => app.clipboard()).toMatch(/^N-Pieces one star 8×8, \w+: solved in 1:\d\d .*\n.*#v2\..*mode=play$/);
    await app.press("Next puzzle");
    await expect(app.status).toContainText("0 of 8 stars");
  });
});

const EXPERT = "nstar+ABBBBBCCCC/ABBBBBCCCC/AAAABBCCCC/AAAADDDDDE/FFGGDHHHHE/FFFGDHEEEE/FFGGGHHHHE/IFGGHHHHHH/IIGGJJJJJH/IIGGGGGGJH+--per+2";

test("a count is drawn on the board, and a trial is stepped through before it is carried out", async ({ app, page }) => {
  await app.open(EXPERT);
  await app.press("Play");
  const hint = page.locator(".tools > button").last();
  const trial = page.getByRole("region", { name: "Trial" });
  let hasDrawnParts = false;
  for (;;) {
    await hint.click();
    await app.press("Show me");
    await expect(hint).toHaveText(/Next|Do it/);
    if (await trial.isVisible()) break;
    hasDrawnParts ||= (await page.locator(".part").count()) > 0;
    await hint.click();
  }
  expect(hasDrawnParts).toBe(true);
  await expect(app.status).toContainText("Suppose");
  await expect(page.locator("g.imagined, .pencil.imagined:not([d=''])")).toHaveCount(1);
  await app.press("Next");
  await expect(trial).toContainText("Step 2 of");
  await app.press("Back");
  await expect(trial).toContainText("Step 1 of");
  await app.press("Dead end");
  await expect(app.status).toContainText("That is a dead end");
  await app.press("Do it");
  await expect(trial).toHaveCount(0);
});

test("New puzzle keeps the number of stars, and a slow one shows its progress and can be stopped", async ({ app, page }) => {
  await app.open(EXPERT);
  await app.press("Play");
  await app.press("easy");
  await app.press("New puzzle");
  await expect(app.status).toContainText("It is easy");
  await expect(app.status).toContainText("0 of 20 stars");

  // A worker that never starts stands in for a slow puzzle.
  await page.route(/start-worker/, () => {});
  await page.reload();
  await app.press("New puzzle");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Stop");
  await expect(app.status).not.toContainText("Making a new puzzle");
});
