import { expect, test } from "./support/app.mjs";

test("the whole board works from the keyboard", async ({ app, page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.open("nqueen+5+0");
  await type("Tab", "ArrowUp", "ArrowDown", "ArrowRight", "Space", "End", "x", "Control+End", "p", "r");
  await expect(app.cell(5, 5)).toBeFocused();
  await app.expectBoard("nrook 5 2 2 2 2 5 --pin 5,5");
  await type("Control+z", "Control+z", "Control+Shift+z");
  await app.expectBoard("nqueen 5 2 2 2 2 5 --pin 5,5");
  await type("Tab", "Shift+Tab");
  await expect(app.cell(5, 5)).toBeFocused();
});

test("a screen reader's click, which has no pointer, toggles a square", async ({ app }) => {
  await app.open();
  await app.cell(1, 1).click();
  await app.cell(3, 5).evaluate((cell) => cell.click());
  await app.expectBoard("nqueen 8 2 1 1 3 5");
});

test("pointing at or focusing a piece shows what it attacks", async ({ app, page }) => {
  const dots = () => page.locator(".dots").evaluateAll((all) => (all[0]?.getAttribute("d").match(/M/g) ?? []).length);
  await app.open();
  await app.solution();
  await app.cell(2, 5).hover();
  await expect.poll(dots).toBe(23);
  await app.cell(2, 6).hover();
  await expect.poll(dots).toBe(0);
  await app.cell(1, 1).focus();
  await expect.poll(dots).toBe(21);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and nothing jumps as the status changes", async ({ app, page }) => {
    const layout = () => Promise.all([".frame", ".sharing"].map((part) => page.locator(part).boundingBox()));
    await app.open("nqueen+4+1+1+2");
    await app.solution();
    const before = await layout();
    await app.cell(1, 3).tap();
    await expect(app.status).toHaveText(/^No solution/);
    expect(await layout()).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
