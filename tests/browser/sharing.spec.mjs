import { expect, test } from "./support/app.mjs";

test("the address follows the board, and opens as the same board", async ({ app, page }) => {
  await app.open();
  await app.cell(2, 3).click();
  await expect(page).toHaveURL(`${app.url}#nqueen+8+1+2+3`);
  await app.press("Nauck, 1850");
  await app.press("Copy link");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await app.clipboard()).toBe(`${app.url}#v1.q8.2gbF.0g`);

  const solution = await app.solution();
  await page.reload();
  await app.expectBoard("nqueen 8 0 --pin 4,4 --pin 5,2");
  expect(await app.solution()).toEqual(solution);
});

test("the address catches up with hundreds of quick edits", async ({ app, page }) => {
  await app.open();
  await app.cell(2, 3).evaluate(async (cell) => {
    for (let click = 0; click < 301; click++) await cell.click();
  });
  await expect(page).toHaveURL(`${app.url}#nqueen+8+1+2+3`);
});

test("a link pasted into the same tab opens, escaped or not, and can be undone", async ({ app }) => {
  await app.open("nrook+3+0");
  await app.open("nqueen%2B5%200");
  await app.expectBoard("nqueen 5 0");
  await app.press("Undo");
  await app.expectBoard("nrook 3 0");
});

test("a broken link gets a message and a usable board", async ({ app, page }) => {
  await app.open("v1.q8.2gb");
  await expect(app.alert).toContainText("This link cannot be opened");
  await app.cell(1, 1).click();
  await app.expectBoard("nqueen 8 1 1 1");

  await app.open("nqueen+8+1+%");
  await expect(app.alert).toContainText("the row of blocked square 1");
  await expect(page).toHaveURL(`${app.url}#nqueen+8+1+1+1`);
});

test("the text grid can be copied", async ({ app, page }) => {
  await app.open("nrook+3+1+1+1");
  await app.solution();
  await app.press("Copy grid");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await app.clipboard()).toBe("X R _\nR _ _\n_ _ R\n");
});

test("a missing clipboard is reported", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open();
  await app.press("Copy link");
  await expect(app.alert).toContainText("would not copy");
});
