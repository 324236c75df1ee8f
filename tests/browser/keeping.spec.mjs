// The page changes nothing that the visitor did not change, and loses nothing that it was given.
import { App, expect, test } from "./support/app.mjs";

test("Back and then Stars asks before it shows the answer to the daily", async ({ app, page }) => {
  await app.open();
  await app.press("Play");
  await expect(app.status).toContainText("The puzzle of");
  await app.cell(1, 1).click();
  await page.goBack();
  await app.press("Stars");
  await expect(app.dialog).toContainText("See the answer?");
  await expect(page.locator('[role=gridcell][aria-label$="star"]')).toHaveCount(0);
});

test("the queens' board is there after Stars and a reload, whatever its size", async ({ app, page }) => {
  await app.open("nqueen+1000000+1+5+5");
  await app.press("Stars");
  await expect(page).toHaveURL(/#.*s/);
  await page.reload();
  await app.press("Queens");
  await app.expectBoard("nqueen 1000000 1 5 5");

  await app.open("nrook+500+0");
  await app.press("Random");
  await expect(app.status).toContainText("blocked squares");
  const said = await app.status.textContent();
  await app.press("Stars");
  await expect(app.status).toContainText("stars");
  await page.reload();
  await app.press("Rooks");
  await expect(app.status).toHaveText(said);
});

test("a large board is kept after the browser has closed the store", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (!self.hasClosedOne) this.close();
      self.hasClosedOne = true;
      return transaction.apply(this, given);
    };
  });
  await app.open("nrook+500+0");
  await app.press("Random");
  await expect(app.status).toContainText("blocked squares");
  const said = await app.status.textContent();
  await expect(app.alert).toBeHidden();
  await page.reload();
  await expect(app.status).toHaveText(said);
});

test("Last board is there after a reload, and after a link in a new tab", async ({ app, page, context }) => {
  await app.open("v1.r5.0g.0g.mode=play");
  await app.press("Today’s one star");
  await expect(app.status).toContainText("The puzzle of");
  await expect(page).toHaveURL(/day=/);
  await page.reload();
  await app.press("Last board");
  await expect(app.status).toContainText("0 of 5 rooks");
  await app.press("Next board");
  await expect(app.status).toContainText("The puzzle of");

  const linked = new App(await context.newPage(), app.url);
  await linked.open("v1.q6.0g.0g.mode=play");
  await linked.press("Last board");
  await expect(linked.status).toContainText("The puzzle of");
});

test("a command that is backspaced away leaves the board as it was", async ({ app, page }) => {
  const command = "nqueen 12 1 11 12";
  await app.open(command.replaceAll(" ", "+"));
  await app.button("Import");
  await app.command.click();
  await page.keyboard.press("ControlOrMeta+End");
  for (let left = command.length; left > 0; left--) await page.keyboard.press("Backspace");
  await expect(app.cell(11, 12)).toHaveAccessibleName(/blocked/);
  await app.command.blur();
  await app.expectBoard(command);
  await expect(await app.button("Undo")).toBeDisabled();
});

test("Ctrl+Z undoes a size that was typed", async ({ app, page }) => {
  await app.open();
  await app.size.fill("12");
  await page.keyboard.press("Enter");
  await app.expectBoard("nqueen 12 0");
  await page.keyboard.press("ControlOrMeta+z");
  await app.expectBoard("nqueen 8 0");
  await expect(app.size).toHaveValue("8");
});

test("Go takes a row and a column around a comma, and a second Enter blocks nothing", async ({ app, page }) => {
  await app.open("nrook+1000+0");
  await page.getByLabel("Go to row and column").fill("250,750");
  await page.keyboard.press("Enter");
  await expect(page.locator("#cursor")).toHaveText("Row 250, column 750: empty");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await app.expectBoard("nrook 1000 1 251 750");
});

test("Share pauses a lesson, so that its link stays", async ({ app, page }) => {
  await app.open("v1.q20.0g.0g.mode=watch");
  await app.press("Run");
  await app.press("Share");
  await page.keyboard.press("Escape");
  await expect(await app.button("Run")).toBeVisible();
});
