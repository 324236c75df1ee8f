// The player's record, the settings of Play, and the booklet.
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/app.mjs";

const FOUR = "nstar+AABB/AACB/DCCB/DDCC";

/** On either 4×4 board. A star takes two presses, and a queen one. */
async function win(app, presses) {
  for (const [row, column] of [2, 4, 1, 3].entries()) {
    for (let press = 0; press < presses; press++) await app.cell(row + 1, column).press("Space");
  }
  await expect(app.status).toHaveText(/^Solved/);
}

test("a daily win enters the record of every tab, and a file takes it to another browser", async ({ app, page, context }) => {
  await page.clock.install({ time: new Date(2027, 0, 5, 9) });
  await app.open("v1.q4.0g.0g.mode=play.day=20270105");
  const other = await context.newPage();
  await other.goto(`${app.url}#v1.r4.0g.0g.mode=play`);
  await other.getByText("Earlier days and your record").click();

  await page.clock.runFor(5000);
  await win(app, 1);
  await expect(page.locator(".record summary")).toContainText("1 day in a row");
  await expect(other.locator(".record table")).toContainText("Chess queens");
  await other.close();

  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save record")]);
  const buffer = await readFile(await download.path());
  await app.open("v1.q5.0g.0g.mode=play");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator(".record summary")).not.toContainText("in a row");
  await page.locator(".record input").setInputFiles({ name: "record.json", mimeType: "application/json", buffer });
  await expect(app.notice).toContainText("added 1 game");
  await expect(page.locator(".record summary")).toContainText("1 day in a row");

  await page.getByText("Earlier days and your record").click();
  await page.getByRole("group", { name: "Daily puzzle" }).getByText("Chess queens").click();
  await expect(await app.button("5 January 2027, solved")).toBeEnabled();
  await expect(await app.button("6 January 2027")).toBeDisabled();
  await app.press("4 January 2027");
  await expect(app.status).toContainText("The puzzle of 4 January 2027");
});

test("Auto-X and Letters outlast a reload, and the finish names the techniques", async ({ app, page }) => {
  await app.open(FOUR);
  await app.press("Play");
  for (const setting of ["Auto-X", "Letters"]) await app.press(setting);
  await expect(page).toHaveURL(/mode=play/);
  await page.reload();
  for (const setting of ["Auto-X", "Letters"]) await expect(await app.button(setting)).toHaveAttribute("aria-pressed", "true");
  await win(app, 2);
  await expect(page.locator(".finish")).toContainText(/last square/i);
});

test("a booklet has its puzzles on one page, and their answers on the next", async ({ app, page }) => {
  await app.open(FOUR);
  await app.press("Play");
  await app.press("Print a booklet");
  await expect(app.dialog).toContainText("6 puzzles, 6 to a page");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".booklet-page:not(.answers) figure")).toHaveCount(6);
  await expect(page.locator(".booklet-page.answers figure")).toHaveCount(6);
  await expect(page.locator(".booklet-page.answers")).toContainText(/npieces generate nstar .* --count 6 --seed \d+/);
  expect(await page.locator(".booklet-page").first().evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
});
