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

test("a lesson's transport is on the first screen, with or without a zoom", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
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

test("with text of up to twice the size, nothing overlaps or spills out", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const fragment of [
    "nrook+8+0",
    "nqueen+6+0+--pin+1,1",
    "nqueen+100+0",
    "nstar+AABB/AACB/DCCB/DDCC",
    "v1.q8.0g.0g.mode=watch.search=hill-climb.step=1",
    "v1.q8.0g.0g.mode=play",
  ]) {
    await app.open(fragment);
    await page.waitForTimeout(400);
    for (const percent of [115, 150, 200]) {
      const faults = await page.evaluate((percent) => {
        document.documentElement.style.fontSize = `${percent}%`;
        document.querySelectorAll("details").forEach((it) => (it.open = true));
        const parts = [...document.querySelectorAll("h1, .invitation, button, input, .tally, .clock, .count, .sentence, td")];
        const overlap = (a, b) =>
          Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
        const boxOf = (it) => {
          if (it.matches("button, input")) return it.getBoundingClientRect();
          const words = document.createRange();
          words.selectNodeContents(it);
          return words.getBoundingClientRect();
        };
        const boxes = parts.map(boxOf);
        const isFaulty = (it, nth) =>
          boxes[nth].right > 360 ||
          (it.matches("button:not(.examples *)") && it.scrollWidth > it.clientWidth + 3) ||
          boxes.slice(0, nth).some((other) => overlap(boxes[nth], other) > 4);
        return parts.filter(isFaulty).map((it) => it.textContent || it.ariaLabel);
      }, percent);
      expect.soft(faults, `${fragment} at ${percent}%`).toEqual([]);
    }
    await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
  }
});

test("Invert and a typed command bring the board into view", async ({ app, page }) => {
  await app.open();
  await app.press("Invert");
  await expect(page.getByRole("grid")).toBeInViewport(WHOLLY);
  await app.command.scrollIntoViewIfNeeded();
  await app.type("nrook 5 0");
  await expect(page.getByRole("grid")).not.toBeInViewport(WHOLLY);
  await app.command.press("Enter");
  await expect(page.getByRole("grid")).toBeInViewport(WHOLLY);
});

test("in Play an import leaves the rules on show, and its notice goes at the first move", async ({ app, page }) => {
  await app.open("v1.q8.0g.0g.mode=play");
  await app.paste("AABB\nAACB\nDCCB\nDDCC");
  await expect(app.notice).toBeInViewport(WHOLLY);
  await expect(page.locator(".invitation")).toContainText("1 star in each row");
  await app.cell(1, 1).tap();
  await expect(app.notice).toHaveCount(0);
});

test("a heat map has numbers only where they can be read", async ({ app, page }) => {
  for (const [size, numbers] of [[8, 64], [12, 0]]) {
    await app.open(`nrook+${size}+0`);
    await page.reload();
    await app.press("Heat map");
    await expect(page.locator(".marks .mark")).toHaveCount(size * size);
    await expect(page.locator(".marks text")).toHaveCount(numbers);
  }
});
