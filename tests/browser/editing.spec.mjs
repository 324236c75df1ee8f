import { expect, test } from "./support/app.mjs";

test("the first visit shows a solved 8×8, and a click solves it again", async ({ app, page }) => {
  await app.open();
  await app.expectSolution([1, 5, 8, 6, 3, 7, 2, 4]);
  await expect(page).toHaveURL(app.url);

  await app.cell(1, 1).click();
  await expect(app.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: blocked");
  await app.expectSolution([2, 4, 6, 8, 3, 1, 7, 5]);
  await app.cell(1, 1).click();
  await app.expectBoard("nqueen 8 0");
});

test("a drag blocks every square it crosses, and is one step to undo", async ({ app, page }) => {
  await app.open("nrook+4+0");
  await app.cell(2, 1).dragTo(app.cell(2, 4));
  await app.expectBoard("nrook 4 4 2 1 2 2 2 3 2 4");
  await expect(app.status).toHaveText("No solution. Every square of row 2 is blocked.");
  await expect(page.locator(".glider:not(.away)")).toHaveCount(0);

  await app.cell(4, 4).hover();
  await app.press("Undo");
  await app.expectBoard("nrook 4 0");
  await app.press("Redo");
  await app.expectBoard("nrook 4 4 2 1 2 2 2 3 2 4");
});

test("pins stay put, and pins that attack are named", async ({ app }) => {
  await app.open();
  await app.press("Pin");
  await app.cell(1, 4).click();
  await expect(app.cell(1, 4)).toHaveAccessibleName("Row 1, column 4: pinned queen");
  await app.expectSolution([4, 1, 5, 8, 2, 7, 3, 6]);
  await app.cell(3, 6).click();
  await expect(app.status).toHaveText(/^No solution.*row 1, column 4.*row 3, column 6/);
});

test("the piece, the size and the three buttons change the board", async ({ app }) => {
  await app.open("nqueen+7+2+1+1+7+7");
  await app.press("Rooks");
  await app.press("Smaller board");
  await app.expectBoard("nrook 6 1 1 1");
  await app.expectSolution([2, 1, 3, 4, 5, 6]);
  await app.press("Undo");
  await app.expectBoard("nrook 7 2 1 1 7 7");

  await app.size.fill("2");
  await app.size.press("Enter");
  await app.press("Invert");
  await app.expectBoard("nrook 2 3 1 2 2 1 2 2");
  await app.press("Clear");
  await app.expectBoard("nrook 2 0");
  await app.press("Random");
  await app.expectBoard(/^nrook 2 1 /);
});

test("a bad size is refused", async ({ app }) => {
  await app.open();
  for (const size of ["0", "-3", "2.5", "", "99999999999"]) {
    await app.size.fill(size);
    await app.size.press("Enter");
    await expect(app.alert).toContainText("N must be from 1 to 10,000,000");
    await expect(app.size).toHaveValue("8");
    await app.press("Dismiss");
  }
});

test("the smallest boards say plainly what holds", async ({ app }) => {
  await app.open("nqueen+1+0");
  await app.expectSolution([1]);
  await app.press("Larger board");
  await expect(app.status).toHaveText(/^No solution. 2 queens never fit/);
});

test("the board follows the command, and a mistake loses nothing", async ({ app }) => {
  await app.open();
  await app.type("");
  await app.command.pressSequentially("NQueen 7  2 1 1 7 7");
  await app.expectSolution([2, 4, 1, 7, 5, 3, 6]);
  await app.expectBoard("NQueen 7  2 1 1 7 7");

  await app.type("nqueen 7 1 <b>9</b> 1");
  await expect(app.alert).toHaveCount(0);
  await app.command.press("Enter");
  await expect(app.alert).toContainText('the row of blocked square 1 of 1 must be a whole number from 1 to 7, not "<b>9</b>"');
  expect(await app.command.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe("<b>9</b>");
  await expect(app.cell(7, 7)).toHaveAccessibleName(/blocked/);

  await app.cell(7, 7).click();
  await app.expectBoard("nqueen 7 1 1 1");
  await expect(app.alert).toHaveCount(0);
});

test("the examples open", async ({ app }) => {
  await app.open();
  await app.press("Nauck, 1850");
  await expect(app.cell(5, 2)).toHaveAccessibleName(/pinned queen/);
  await expect.poll(() => app.solution()).toHaveLength(8);
  await app.press("Four closed gates");
  await expect(app.status).toHaveText(/^No solution/);
  await app.press("The moat");
  await expect.poll(() => app.solution()).toHaveLength(24);
});
