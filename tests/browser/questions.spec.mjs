import { expect, test } from "./support/app.mjs";
import { drawn } from "./support/boards.mjs";

const described = (page, title) => page.locator(`[role=gridcell][title="${title}"]`);

test("the count follows each edit", async ({ app }) => {
  await app.open();
  await expect(app.count).toHaveText("92 solutions");
  await app.cell(1, 1).click();
  await expect(app.count).toHaveText("88 solutions");
  await app.type("nqueen 4 1 1 2");
  await expect(app.count).toHaveText("Exactly one solution");
});

test("Previous and Next go round the solutions, and a link keeps the one on show", async ({ app, page }) => {
  await app.open();
  await app.solution();
  await app.press("Previous solution");
  await app.expectSolution([8, 4, 1, 3, 6, 2, 7, 5]);
  await app.press("Next solution");
  await app.press("Next solution");
  await expect(page).toHaveURL(`${app.url}#v1.q8.0g.0g.solution=8gAMJCLEFK`);
  await page.reload();
  await app.expectSolution([1, 6, 8, 3, 7, 4, 2, 5]);
});

test("a link with a false solution opens its board, and says so", async ({ app }) => {
  await app.open("v1.q4.0g.0g.solution=4gAEEE");
  await expect(app.alert).toContainText("cut short or wrong");
  await app.expectSolution([2, 4, 1, 3]);
});

test("exactly two solutions show where they differ", async ({ app, page }) => {
  await app.open("nrook+3+2+1+3+2+3");
  await expect(app.followUp).toContainText("They differ in 2 rows");
  await expect(app.cell(1, 2)).toHaveAttribute("title", "In the other solution");
  await app.press("Next solution");
  await expect(app.cell(1, 1)).toHaveAttribute("title", "In the other solution");
  await expect(page.locator(".mark")).toHaveCount(2);
});

test("a reason is painted, the most pieces are shown, and one click opens the way", async ({ app, page }) => {
  const command = "nrook 4 6 1 2 1 3 1 4 2 2 2 3 2 4";
  await app.open(command.replaceAll(" ", "+"));
  await expect(app.followUp).toContainText("1 square to open proven fewest");
  await expect(app.followUp).toContainText("Room for 3 rooks proven most");
  await expect(page.locator(".band")).toHaveCount(2);
  await expect(described(page, "A square to open")).toHaveCount(1);
  await app.press("Show");
  await expect(page.locator('[role=gridcell][aria-label$="rook"]')).toHaveCount(3);

  await app.press("Unblock");
  await expect.poll(() => app.solution()).toHaveLength(4);
  await expect(page.locator(".band")).toHaveCount(0);
  await app.press("Undo");
  await app.expectBoard(command);
  await app.type("nqueen 3 0");
  await expect(app.followUp).toContainText("No unblocking can help");
});

test("the canvas paints a reason too", async ({ app }) => {
  const picture = () => app.canvas.evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 20, 20).data.join());
  await app.open("nrook+100+0");
  await app.type("nrook 100 0 --pin 2,2 --pin 90,90");
  await expect(app.count).toContainText("About");
  const peaceful = await picture();
  await app.type("nrook 100 0 --pin 2,2 --pin 2,90");
  await expect(app.followUp).toContainText("the pins are to blame");
  const reds = async () => (await picture()).split("143,47,28").length - 1;
  expect(peaceful).not.toContain("143,47,28");
  await expect.poll(reds).toBeGreaterThan(0);
});

test("the heat map marks squares in every solution and in none, and follows edits", async ({ app, page }) => {
  await app.open("nqueen+4+0");
  await app.press("Heat map");
  await expect(described(page, "In 50% of the solutions")).toHaveCount(8);
  await expect(described(page, "In no solution")).toHaveCount(8);
  await app.cell(1, 2).click();
  await expect(described(page, "In every solution")).toHaveCount(4);
  await app.press("Heat map");
  await expect(page.locator(".mark, [role=gridcell][title]")).toHaveCount(0);
});

test("rooks have polynomials, and long counts have digits", async ({ app, page }) => {
  await app.open("nrook+3+3+1+1+2+2+3+3");
  await app.press("Polynomials");
  await expect(page.locator(".digits")).toHaveText(["1 + 6x + 9x² + 2x³", "1 + 3x + 3x² + x³", /= 2$/]);
  await app.type("nrook 25 0");
  await expect(app.count).toHaveText("About 1.55 × 10²⁵ solutions");
  await app.press("Digits");
  await expect(page.locator(".digits")).toHaveText("15511210043330985984000000");
});

test("a long count starts on request, estimates, stops, and yields to an edit", async ({ app, page }) => {
  await app.open("nqueen+19+0");
  await app.press("Count all");
  await expect(app.followUp).toContainText(/left at this pace/);
  await expect(app.count).toHaveText(/^At least [\d,]+ so far$/);
  const first = await app.solution();
  await app.press("Next solution");
  await expect.poll(() => app.solution()).not.toEqual(first);
  await app.press("Stop");
  await expect(page.locator("progress")).toHaveCount(0);

  await app.press("Count all");
  await app.type("nqueen 6 0");
  await expect(app.count).toHaveText("4 solutions");
});

test("where the next in order is out of reach, Next gives another solution and says so", async ({ app }) => {
  await app.open("nqueen+1000000+0");
  await expect(app.status).toHaveText(/^Solved/);
  await app.press("Next solution");
  await expect(app.followUp).toContainText("here is another");
  await app.press("Previous solution");
  await expect(app.followUp).not.toContainText("solution:");
});

test("a reason in the diagonals is drawn along them, or has its arithmetic one click away", async ({ app, page }) => {
  await app.open();
  await app.press("One colour");
  await expect(app.status).toContainText("only 7 falling diagonals, and 8 queens need 8");
  await expect(page.locator(".streak")).toHaveCount(7);

  await app.type(drawn(24, (row, column) => Math.abs(row - column) < 6));
  await expect(app.status).toContainText("cut into fractions");
  await expect(page.locator(".streak")).toHaveCount(Number(/one of (\d+)/.exec(await app.status.textContent())[1]));

  await app.type(drawn(23, (row, column) => Math.abs(row - column) < 5));
  await expect(app.status).toContainText("no choice of open diagonals");
  await app.press("Show the arithmetic");
  await expect(page.locator(".sheet")).toContainText("need 23 of them, which add up to 552");
});

test("a visitor steps through why a small board has no solution", async ({ app, page }) => {
  await app.open("nqueen+6+0+--pin+1,1");
  await expect(app.status).toContainText("free squares lead to a dead end");
  await app.press("Step through why");
  await expect(page.locator("g.imagined")).toHaveCount(1);
  const steps = Number((await page.locator(".trial span").textContent()).split(" ").at(-1));
  for (let step = 2; step <= steps; step++) {
    await app.press("Next");
    await expect(page.locator(".trial span")).toHaveText(`Step ${step} of ${steps}`);
  }
  await expect(app.status).toContainText("the board has no solution");
  await app.press("Done");
  await expect(app.status).toContainText("free squares lead to a dead end");
});
