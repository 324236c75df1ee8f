// No work is lost, and no puzzle is given away.
import { expect, test } from "./support/app.mjs";

const PUZZLE = "v1.q9.0g.19mRSCEQSYIBSCAQF.mode=play";

/** Resolves to what the status says of a board that is too large for a link. */
async function makeLargeBoard(app) {
  await app.open("nrook+500+0");
  await app.press("Random");
  await expect(app.status).toContainText("blocked squares");
  return app.status.textContent();
}

test("a board too large for a link comes back after a reload, Back and Forward", async ({ app, page }) => {
  const said = await makeLargeBoard(app);
  await page.reload();
  await expect(app.status).toHaveText(said);
  await app.press("Wrong hats");
  await expect(app.status).toContainText("7 rooks");
  await page.goBack();
  await expect(app.status).toHaveText(said);

  await app.press("Random");
  await expect(app.status).toContainText(/around 7\d,\d+ blocked/);
  const edited = await app.status.textContent();
  await page.goBack();
  await page.goForward();
  await expect(app.status).toHaveText(edited);
});

/** Add to these, and never change one. */
test("a board that was once stored opens, and one that is gone is missed aloud", async ({ app, page }) => {
  await app.open();
  await page.evaluate(async () => {
    const opening = indexedDB.open("npieces.boards.v1");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("boards", "readwrite");
    transaction.objectStore("boards").put("v1.r3.1gE.1gA.mode=solve", "1-a");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    history.replaceState("1-a", "");
  });
  await page.reload();
  await app.expectBoard("nrook 3 1 1 1 --pin 2,2");
  await page.evaluate(() => history.replaceState("2-b", ""));
  await page.reload();
  await expect(app.alert).toContainText("this browser has not kept it");
});

test("a browser that will not keep a large board says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.open("nrook+500+0");
  await app.press("Random");
  await expect(app.alert).toContainText("a reload would lose it");
  await expect(app.alert).toBeInViewport();
});

test("a reload right after many quick edits has them all", async ({ app, page }) => {
  await app.open("nrook+10+0");
  // So many edits, each drawn before the next, use up what the browser allows the address.
  await page.locator("[role=gridcell]").evaluateAll(async (cells) => {
    for (const cell of cells) {
      cell.click();
      while (!cell.ariaLabel.endsWith("blocked")) await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await page.reload();
  await app.expectBoard(/^nrook 10 100 /);
});

test("after Last board, both Next board and Back lead to the game that was left", async ({ app, page }) => {
  await app.open("v1.q8.0g.0g.mode=play");
  for (let puzzle = 0; puzzle < 2; puzzle++) {
    const before = page.url();
    await app.press("New puzzle");
    await expect(page).not.toHaveURL(before);
  }
  await page.locator('[aria-label$=": empty"]').first().click();
  for (const comeBack of [() => app.press("Next board"), () => page.goBack()]) {
    await app.press("Last board");
    await expect(app.status).toContainText("0 of 8");
    await comeBack();
    await expect(app.status).toContainText("1 of 8");
  }
});

test("Back after pasting a link leads to the board before", async ({ app, page }) => {
  await app.open("nrook+3+0");
  await app.paste(`${app.url}#${PUZZLE}`);
  await expect(app.status).toContainText("0 of 9");
  await expect(page).toHaveURL(/mode=play/);
  await page.goBack();
  await expect(app.status).toContainText("3 rooks");
});

test("two tabs on one puzzle share their moves", async ({ app, context }) => {
  const other = new app.constructor(await context.newPage(), app.url);
  for (const tab of [app, other]) await tab.open("v1.q6.0g.0g.mode=play");
  await app.cell(1, 2).click();
  await expect(other.status).toContainText("1 of 6");
  await other.cell(2, 4).click();
  await expect(app.status).toContainText("2 of 6");
  await app.page.reload();
  await expect(app.status).toContainText("2 of 6");
});

test("Solve and Watch ask before they spoil a puzzle, and the look is remembered", async ({ app, page }) => {
  await app.open(`${PUZZLE})%20`);
  await app.press("Watch");
  await app.press("Keep playing");
  await app.press("Solve");
  await expect(page.locator('[aria-label$="queen"]')).toHaveCount(0);
  await app.press("Show the answer");
  const answer = await app.solution();

  await page.goto("about:blank");
  await app.open(PUZZLE);
  for (const [row, column] of answer.entries()) await app.cell(row + 1, column).click();
  await expect(app.status).toContainText("after a look at the answer");
});

test("a link with millions of pins opens by way of a worker", async ({ app }) => {
  await app.open("v1.q4472.19998784o.0g");
  await expect(app.status).toHaveText(/^No solution. The pins on row 1, column 1 and on row 1, column 2/);
});

test("the board of the other piece outlasts a reload", async ({ app, page }) => {
  await app.open("nqueen+5+1+2+2");
  await app.press("Stars");
  await app.cell(8, 8).click();
  await expect(app.command).toHaveValue(/HA$/);
  await page.reload();
  await app.press("Queens");
  await app.expectBoard("nqueen 5 1 2 2");
  await page.reload();
  await app.press("Stars");
  await expect(app.command).toHaveValue(/HA$/);
});
