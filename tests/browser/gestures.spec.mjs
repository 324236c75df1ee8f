// A gesture does what it was meant to, and no more.
import { expect, test } from "./support/app.mjs";
import { REST_MS, dragFinger } from "./support/touch.mjs";

const GATES = "nqueen+8+8+1+4+1+5+4+1+4+8+5+1+5+8+8+4+8+5";

/** A double click so slow that `between` has happened before its second half. */
async function doubleClick(app, name, between) {
  const { mouse } = app.page;
  const button = await app.button(name);
  await button.hover();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

test.describe("with a finger", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  const PINNED = "nqueen 8 0 --pin 8,2";

  for (const [name, cells] of Object.entries({
    "upright": [[8, 8], [6, 8], [4, 8]],
    "sideways at first": [[8, 4], [8, 5], [6, 5], [3, 5]],
    "from a pin": [[8, 2], [6, 2], [4, 2]],
  })) {
    test(`in Solve, a swipe changes nothing: ${name}`, async ({ app, page }) => {
      await app.open(PINNED.replaceAll(" ", "+"));
      await dragFinger(app, cells);
      if (cells[0][1] === cells[1][1]) await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await app.expectBoard(PINNED);
      await expect(await app.button("Undo")).toBeDisabled();
    });
  }

  test("in Solve, a tap blocks, and a finger that rests first draws or carries a pin", async ({ app, page }) => {
    await app.open(PINNED.replaceAll(" ", "+"));
    await app.cell(1, 1).tap();
    await dragFinger(app, [[8, 8], [7, 8], [6, 8]], { restMs: REST_MS });
    await dragFinger(app, [[8, 2], [7, 2], [5, 2]], { restMs: REST_MS });
    await app.expectBoard("nqueen 8 4 1 1 6 8 7 8 8 8 --pin 5,2");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("in Paint and in Play, a drag down a column needs no rest", async ({ app, page }) => {
    const column = [[4, 1], [3, 1], [2, 1], [1, 1]];
    await app.open("nstar+BBBB/CCCC/DDDD/AAAA");
    await dragFinger(app, column);
    await app.expectBoard("nstar ABBB/ACCC/ADDD/AAAA");
    await app.press("Play");
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await dragFinger(app, column);
    await expect(page.locator('[role=gridcell][aria-label*="column 1: pencilled"]')).toHaveCount(4);
  });

  test("a stroke that the browser cancels leaves nothing behind", async ({ app }) => {
    await app.open();
    const screen = await dragFinger(app, [[2, 1], [2, 2], [2, 3]], { restMs: REST_MS, end: null });
    await app.expectBoard("nqueen 8 3 2 1 2 2 2 3");
    await screen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await app.expectBoard("nqueen 8 0");
    for (const name of ["Undo", "Redo"]) await expect(await app.button(name)).toBeDisabled();
  });
});

test("the second half of a double click does not land on what the first has put there", async ({ app, page }) => {
  await app.open(GATES);
  await doubleClick(app, "Unblock", () => expect(app.count).toBeVisible());
  const unblocked = await app.solution();
  await doubleClick(app, "Share", () => app.dialog.waitFor());
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await app.expectSolution(unblocked);

  await app.paste("nrook 3 0\nnrook 5 0");
  const answer = await app.dialog.getByRole("button", { name: "5×5" }).textContent();
  await doubleClick(app, answer, () => app.expectBoard("nrook 5 0"));
  await app.expectBoard("nrook 5 0");

  await app.type("nqueen 64 0");
  await app.solution();
  await doubleClick(app, "Make unique", () => app.button("Stop blocking"));
  await expect(await app.button("Stop blocking")).toBeVisible();
});

test("quick clicks on one control all count", async ({ app }) => {
  await app.open();
  await (await app.button("Larger board")).click({ clickCount: 3 });
  await app.expectBoard("nqueen 11 0");
});

test("a double click that zooms in edits nothing", async ({ app, page }) => {
  await app.open("nrook+200+0");
  await app.canvas.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(app.canvas).toHaveClass(/close/);
  }
  await app.expectBoard("nrook 200 0");
});

test("a selection that ends outside a dialog leaves it open, and a click there closes it", async ({ app, page }) => {
  await app.open();
  await app.press("Export");
  await page.locator("dialog .about").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await page.mouse.up();
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(app.dialog).toHaveCount(0);
});

test("a command with a mistake leaves the board as it was before the typing", async ({ app }) => {
  await app.open("nrook+5+1+2+2");
  await app.type("");
  await app.command.pressSequentially("nqueen 10 1 3 12");
  await app.command.press("Enter");
  await expect(app.alert).toContainText("The board is unchanged");
  await expect(app.status).toContainText("5 rooks");
  await expect(app.command).toHaveValue("nqueen 10 1 3 12");
  await expect(await app.button("Undo")).toBeDisabled();
});

test("the size takes grouped digits and arrows, and a pasted board is a board", async ({ app }) => {
  await app.open("nrook+5+0");
  await app.size.fill("1.000.000");
  await app.size.press("Enter");
  await app.expectBoard("nrook 1000000 0");
  await app.size.press("ArrowDown");
  await app.expectBoard("nrook 999999 0");
  await app.paste("nqueen 6 1 2 3");
  await app.expectBoard("nqueen 6 1 2 3");
  await app.size.selectText();
  await app.paste("12");
  await app.size.press("Enter");
  await app.expectBoard("nqueen 12 1 2 3");
});

test("a board that is pasted over a dialog closes it and opens", async ({ app }) => {
  await app.open();
  await app.press("Share");
  await app.paste("nrook 4 0");
  await app.expectBoard("nrook 4 0");
  await expect(app.dialog).toHaveCount(0);
});

test("a pencil drag may start on a queen or a blocked square", async ({ app, page }) => {
  await app.open("v1.q4.0g.1gA.mode=play");
  await app.cell(2, 1).click();
  await app.press("Pencil");
  for (const row of [1, 2]) await app.cell(row, 1).dragTo(app.cell(row, 4));
  await expect(page.locator('[aria-label$="pencilled out"]')).toHaveCount(6);
  await expect(app.cell(2, 1)).toHaveAccessibleName(/queen$/);
});

test("a presenter's remote steps, whatever was clicked last", async ({ app, page }) => {
  await app.open("v1.q8.0g.0g.mode=watch");
  const position = page.locator(".position");
  const sliders = ["Step", "Speed"].map((name) => page.getByRole("slider", { name }));
  for (const clicked of [...sliders, app.cell(8, 8)]) {
    await clicked.click();
    await page.keyboard.press("Home");
    await expect(position).toContainText("Step 0 of");
    for (const key of ["PageDown", "ArrowRight", "PageDown", "PageUp"]) await page.keyboard.press(key);
    await expect(position).toContainText("Step 2 of");
  }
  await app.size.focus();
  await page.keyboard.press("PageDown");
  await expect(position).toContainText("Step 3 of");
});

test("the focus stays near a button that goes away", async ({ app, page }) => {
  const pressByKey = async (name) => {
    await (await app.button(name)).press("Enter");
    await expect(page.locator(".follow-up:focus-within")).toHaveCount(1);
  };
  await app.open(GATES);
  await pressByKey("Unblock");
  await app.type("nqueen 19 0");
  await pressByKey("Count all");
  await pressByKey("Stop");
});

test("a pin stays under a pressed button, moves with a drag, and goes with a click", async ({ app, page }) => {
  await app.open("nqueen+8+0+--pin+2,2");
  await app.cell(2, 2).hover();
  await page.mouse.down();
  await expect(app.cell(2, 2)).toHaveAccessibleName(/pinned/);
  await app.cell(6, 3).hover();
  await page.mouse.up();
  await app.expectBoard("nqueen 8 0 --pin 6,3");
  await app.press("Pin");
  await app.cell(6, 3).click();
  await app.expectBoard("nqueen 8 0");
});
