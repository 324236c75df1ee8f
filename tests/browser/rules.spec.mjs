import { expect, test } from "./support/app.mjs";
import { unproven } from "./support/boards.mjs";

const link = (command) => command.replaceAll(" ", "+");
const field = (page, name) => page.getByRole("spinbutton", { name, exact: true });

async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

test("the fold sets each rule, says which are in force, and has one step back", async ({ app, page }) => {
  const summary = page.locator(".rules summary");
  await app.open("nrook+4+1+1+2");
  await expect(summary).toHaveText("Rules");
  await app.press("More columns");
  await app.press("Walls stop attacks");
  await app.press("More pieces");
  await expect(summary).toHaveText("Rules 4×5, 5 pieces, walls");
  await expect(page.locator(".invitation")).toHaveText(/^Place 5 rooks on 4×5, with walls\.\sClick .* wall\.$/);
  await expect.poll(() => app.solution()).toHaveLength(5);
  await expect(app.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: wall");

  await expect(page).toHaveURL(/#v2\./);
  await page.reload();
  await app.press("Back to the plain puzzle");
  await app.expectBoard("nrook 5 1 1 2");
  await app.press("Undo");
  await expect(summary).toHaveText("Rules 4×5, 5 pieces, walls");
});

test("the size control keeps a rectangle, and a refusal names its cause", async ({ app, page }) => {
  await app.open("nrook+3x5+0");
  await app.press("Larger board");
  await expect(app.size).toHaveValue("4×6");
  await enter(app.size, "2x9");
  await app.expectBoard("nrook 2x9 0");

  await page.locator(".rules summary").click();
  for (const [name, text, cause] of [
    ["Rows", "101", "the limit is 100 rows"],
    ["Columns", "none", "from 1 to 100"],
    ["Pieces", "0", "1 at least"],
    ["Pieces", "19", "has 18 squares"],
  ]) {
    await enter(field(page, name), text);
    await expect(app.alert).toContainText(cause);
    await app.expectBoard("nrook 2x9 0");
  }
});

for (const [rows, columns] of [[1, 100], [100, 1], [3, 64], [12, 5], [70, 90]]) {
  test(`${rows}×${columns} has square cells, fits a desktop and a phone, and takes a click`, async ({ app, page }) => {
    await app.open(`nrook+${rows}x${columns}+0`);
    const board = page.locator(".grid, canvas");
    for (const [width, height] of [[390, 664], [1366, 768]]) {
      await page.setViewportSize({ width, height });
      await expect(board).toBeInViewport({ ratio: 1 });
      const box = await board.boundingBox();
      expect(box.width / columns).toBeCloseTo(box.height / rows, 1);
    }
    if (Math.max(rows, columns) > 64) {
      await enter(page.getByLabel("Go to row and column"), `${rows} ${columns}`);
      await expect(app.canvas).toHaveClass(/close/);
    }
    const { width, height } = await board.boundingBox();
    await board.click({ position: { x: width - 3, y: height - 3 } });
    await app.expectBoard(`nrook ${rows}x${columns} 1 ${rows} ${columns}`);
  });
}

test("the lines of attack stop at a wall, and pass through a cross", async ({ app, page }) => {
  const dots = async () => (await page.locator(".dots").getAttribute("d")).split("M").length - 1;
  await app.open(link("nrook 1x6 1 1 3 --walls --pin 1,1"));
  await app.cell(1, 1).hover();
  await expect.poll(dots).toBe(1);
  await expect(page.locator(".crosses")).toHaveCount(0);
  await app.press("Attacks pass blocks");
  await app.cell(1, 1).hover();
  await expect.poll(dots).toBe(4);
});

test("the examples: nine queens and one wall, and the most rooks among walls", async ({ app }) => {
  await app.open();
  await app.press("Nine queens");
  await expect(app.count).toHaveText("10 solutions");
  await expect.poll(() => app.solution()).toHaveLength(9);
  await app.press("The castle");
  await expect(app.status).toHaveText(/^Solved.*rooks.*That is the most \(proven\)\.$/);
});

test("the best found is on show while the search runs, after Stop, and from its link", async ({ app, page }) => {
  const queens = page.locator('[role=gridcell][aria-label$="queen"]');
  await app.open();
  await app.type(unproven());
  await expect(app.status).toHaveText(/^Solving.*best found/);
  await app.press("Stop");
  await expect(app.status).toHaveText(/^Stopped.*best found/);
  const found = Number(/(\d+) queens/.exec(await app.status.textContent())[1]);
  await expect(queens).toHaveCount(found);

  await expect(page).toHaveURL(/solution=/);
  await page.reload();
  await expect(app.status).toHaveText(/^Solving.*best found/);
  expect(await queens.count()).toBeGreaterThanOrEqual(found);
});

test("too many pieces show how many fit, and one click asks for that many", async ({ app, page }) => {
  await app.open(link("nrook 3x5 0 --pieces 4"));
  await expect(app.status).toHaveText(/^No solution/);
  await expect(app.followUp).toContainText("Room for 3 rooks proven most");
  await expect(page.locator('[role=gridcell][aria-label$="rook"]')).toHaveCount(3);
  await app.press("Place 3");
  await expect(app.count).toHaveText("60 solutions");
});

test("the position, the distinct count, and inclusion and exclusion", async ({ app, page }) => {
  await app.open();
  await app.solution();
  await app.press("Next solution");
  await app.press("Next solution");
  await expect(page.locator(".position")).toHaveText("3 of 92");
  await app.press("Distinct");
  await expect(app.followUp).toContainText("12 distinct");
  await app.type("nrook 3 3 1 1 2 2 3 3");
  await app.press("Polynomials");
  await expect(page.locator(".digits").last()).toHaveText(/^3! − 3·2! \+ 3·1! .* = 2$/);
});

test("a picture has the board's shape, and a notation that cannot hold a rule says so", async ({ app, page }) => {
  await app.open(link("nrook 2x9 1 1 2 --pieces 3 --walls"));
  await app.solution();
  await app.press("Export");
  const { name, bytes } = await app.save("PNG");
  expect(name).toBe("nrook-2x9.png");
  expect(bytes.readUInt32BE(16)).toBeGreaterThan(2 * bytes.readUInt32BE(20));
  for (const [kind, cause] of [["Essence", "cannot hold walls"], ["Columns", "one piece in every row"]]) {
    await app.press(kind);
    await expect(app.dialog).toContainText(cause);
    await expect(await app.button("Save file")).toHaveAttribute("aria-disabled", "true");
  }
  await page.keyboard.press("Escape");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout p")).toContainText("unless a wall stands between them");
});

test("a pasted answer is marked under the rules on show", async ({ app }) => {
  await app.open(link("nrook 2x3 1 1 2 --pieces 3 --walls"));
  await app.paste("R.R\n..R");
  await expect(app.status).toContainText("row 1, column 3 and row 2, column 3 attack each other");
  await app.paste("R*R\n.R.");
  await expect(app.notice).toContainText("It is right.");
});

test("among walls, Make unique pins pieces and builds none", async ({ app, page }) => {
  await app.open();
  await app.press("Nine queens");
  await expect(app.count).toHaveText("10 solutions");
  await app.press("Make unique");
  await expect(app.count).toHaveText("Exactly one solution");
  await expect(page.locator('[role=gridcell][aria-label$="wall"]')).toHaveCount(1);
});

for (const [label, piece, most, reason] of [
  ["Kings", "king", 9, "9 blocks"],
  ["Knights", "knight", 13, "12 pairs"],
  ["Bishops", "bishop", 8, "diagonal"],
]) {
  test(`${piece}s are one step away, and the page shows why no more fit`, async ({ app, page }) => {
    await app.open("nqueen+5+0");
    await app.press(label);
    await app.expectBoard(`n${piece} 5 0`);
    await app.press("As many as fit");
    await expect(page.getByRole("gridcell", { name: new RegExp(`: ${piece}$`) })).toHaveCount(most);
    await app.press("Why no more?");
    await expect(page.locator(".follow-up .note")).toContainText(reason);
    await expect(page.locator(".streak")).toHaveCount(most);
    await page.reload();
    await expect(page.locator(".rules summary")).toContainText(`${piece}s`);
  });
}
