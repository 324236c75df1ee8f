// What a finger and a small screen need.
import { expect, test } from "./support/app.mjs";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

const WHOLLY = { ratio: 1 };

test("the first screen has the board, the piece, the size and the verdict, and never says click", async ({ app, page }) => {
  await app.open();
  for (const part of [page.getByRole("grid"), await app.button("Stars"), app.size, app.status]) {
    await expect(part).toBeInViewport(WHOLLY);
  }
  for (const mode of ["Watch", "Play"]) {
    expect(await page.locator("main").innerText()).not.toMatch(/click/i);
    await app.press(mode);
  }
});

test("a tap on tiny squares zooms in there, even if it is double, and the next one edits", async ({ app, page }) => {
  await app.open("nqueen+40+0");
  const { x, y } = await app.cell(30, 30).boundingBox();
  await page.touchscreen.tap(x + 4, y + 4);
  await page.touchscreen.tap(x + 4, y + 4);
  await expect(app.cell(30, 30)).toBeInViewport(WHOLLY);
  await expect(app.cell(1, 1)).not.toBeInViewport();
  expect((await app.cell(30, 30).boundingBox()).width).toBeGreaterThan(35);
  await app.expectBoard("nqueen 40 0");
  await page.waitForTimeout(400);
  await app.cell(30, 30).tap();
  await app.expectBoard("nqueen 40 1 30 30");
  await app.press("Show the whole board");
  await expect(app.cell(1, 1)).toBeInViewport();
});

test("a tap on a heat map with no numbers brings them, and blocks nothing", async ({ app, page }) => {
  await app.open("nrook+17+0");
  await app.press("Heat map");
  await expect(page.locator(".marks .mark")).toHaveCount(289);
  await app.cell(3, 3).tap();
  await expect(page.locator(".marks text")).toHaveCount(289);
  await app.expectBoard("nrook 17 0");
});

test("what an import turned out to be comes into view", async ({ app }) => {
  await app.open();
  await app.choose("board.txt", "nrook 5 0");
  await expect(app.notice).toBeInViewport(WHOLLY);
});

test("the polynomials come into view", async ({ app, page }) => {
  await app.open("nrook+5+2+1+1+2+2");
  await app.press("Polynomials");
  await expect(page.getByLabel("Exact figures")).toBeInViewport({ ratio: 0.99 });
});

test("a lesson's transport is on the first screen, with or without a zoom", async ({ app }) => {
  for (const size of [8, 20]) {
    await app.open(`v1.q${size}.0g.0g.mode=watch`);
    await expect(await app.button("Step forward")).toBeInViewport(WHOLLY);
  }
});

test("at 320 pixels no words are cut off or spill out", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const oneColour = [...Array(64).keys()].filter((at) => (at + (at >> 3)) % 2).map((at) => `${(at >> 3) + 1}+${(at % 8) + 1}`);
  for (const fragment of [
    `nqueen+8+32+${oneColour.join("+")}`,
    "nrook+1000000+0",
    "nrook+9x11+1+2+2+--walls+--pieces+max",
    "nstar+AABB/AACB/DCCB/DDCC+--per+2",
    "v1.q30.0g.0g.mode=watch.search=hill-climb.step=1",
    "v1.q8.0g.0g.mode=play",
  ]) {
    await app.open(fragment);
    await page.waitForTimeout(500);
    const cut = await page.locator(".panel").evaluate((panel) => {
      panel.querySelectorAll("details").forEach((it) => (it.open = true));
      const parts = [...panel.querySelectorAll("section, button:not(.examples *), input, ol")];
      const isCut = (it) => it.scrollWidth > it.clientWidth + 3 || it.scrollHeight > it.clientHeight + 3;
      return parts.filter(isCut).map((it) => it.textContent || it.ariaLabel);
    });
    expect(cut, fragment).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), fragment).toBe(320);
  }
});
