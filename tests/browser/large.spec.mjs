import { expect, test } from "./support/app.mjs";
import { scattered } from "./support/boards.mjs";

const cursor = (page) => page.locator("#cursor");
const rowLabels = (page) => page.locator(".edge.row text");

async function goTo(page, text) {
  await page.getByLabel("Go to row and column").fill(text);
  await page.keyboard.press("Enter");
}

/** Whether the canvas is dark at a place given in fractions of its side. */
function isInked(app, x, y) {
  return app.canvas.evaluate(
    (canvas, [x, y]) => {
      const [red, , , alpha] = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
      return alpha > 0 && red < 150;
    },
    [x, y],
  );
}

test("the grid gives way to a canvas above 64", async ({ app, page }) => {
  await app.open("nrook+64+0");
  await expect.poll(() => app.solution()).toHaveLength(64);
  await app.press("Larger board");
  await expect(page.locator("[role=grid]")).toHaveCount(0);
  await expect(app.status).toHaveText(/^Solved. 65 rooks/);
  await expect.poll(() => isInked(app, 0.5, 0.5)).toBe(true);
  expect(await isInked(app, 0.8, 0.2)).toBe(false);
});

test("a million rooks can be seen, visited and edited", async ({ app, page }) => {
  await app.open("nrook+1000000+0");
  await expect(app.status).toHaveText(/^Solved. 1,000,000 rooks/);
  await expect.poll(() => isInked(app, 0.3, 0.3)).toBe(true);

  await goTo(page, "765432");
  await expect(cursor(page)).toHaveText("Row 765432, column 765432: rook");
  await app.canvas.click();
  await app.expectBoard("nrook 1000000 1 765432 765432");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("p");
  await expect(cursor(page)).toHaveText("Row 765432, column 765433: pinned rook");
  await expect(app.status).toHaveText(/^Solved/);

  await goTo(page, "0 0");
  await expect(app.alert).toContainText("each from 1 to 1,000,000");
});

test("the wheel, keys and far clicks zoom, a drag pans, and none of them edits", async ({ app, page }) => {
  await app.open("nrook+1000+0");
  const whole = rowLabels(page).last();
  const { x, y, width } = await app.canvas.boundingBox();
  for (const zoom of [() => app.canvas.click(), () => page.mouse.wheel(0, -300), () => page.keyboard.press("+")]) {
    await expect(whole).toHaveText("1,000");
    await zoom();
    await expect(whole).not.toHaveText("1,000");
    await page.keyboard.press("0");
  }

  await goTo(page, "500 500");
  await page.mouse.move(x + width * 0.9, y + width * 0.9);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.15, y + width * 0.15, { steps: 3 });
  await page.mouse.up();
  await app.expectBoard("nrook 1000 0");
  await app.canvas.click();
  await app.expectBoard("nrook 1000 1 512 512");

  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x + width * (0.5 + 2 / 16), y + width / 2);
  await page.mouse.up();
  await app.expectBoard("nrook 1000 0");
});

test.describe("with fingers", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a pinch zooms the board and not the page", async ({ app, page, context }) => {
    await app.open("nrook+100+0");
    await expect(rowLabels(page).last()).toHaveText("100");
    const { x, y, width } = await app.canvas.boundingBox();
    const touch = await context.newCDPSession(page);
    for (const spread of [20, 40, 80, 120]) {
      const touchPoints = [-1, 1].map((side) => ({ x: x + width / 2 + side * spread, y: y + width / 2, id: side + 1 }));
      await touch.send("Input.dispatchTouchEvent", { type: spread === 20 ? "touchStart" : "touchMove", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.canvas).toHaveClass(/close/);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await app.expectBoard("nrook 100 0");
  });
});

test("a board too large for a link says so, and is saved as a file", async ({ app, page }) => {
  await app.open("nrook+8+0");
  await app.type(scattered("nrook", 100_000, 8_000));
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(page).toHaveURL(app.url);
  await app.press("Save as a file");
  await app.press("Grid");
  await expect(app.dialog).toContainText("Grid is limited to N = 5,000");
  await expect(page.getByRole("button", { name: "Save file" })).toBeDisabled();
  await expect(page.getByLabel("With the answer")).toBeChecked();
  expect(new Set(String((await app.save("Columns")).bytes).trim().split(" ")).size).toBe(100_000);
  expect(String((await app.save("Command")).bytes).trim().split(" ")).toHaveLength(3 + 2 * 8_000);
});

test("the page says where a displaced queen went, and leads there", async ({ app, page }) => {
  await app.open("nqueen+100000+0");
  await expect(app.status).toHaveText(/^Solved/);
  await page.getByLabel("Go to row and column").fill("777");
  await page.keyboard.press("Enter");
  await page.keyboard.press("x");
  const [, column] = /row 777 went to column ([\d,]+)\./.exec(await page.locator(".whereabouts").textContent());
  await app.press("Go there");
  await expect(page.locator("#cursor")).toHaveText(`Row 777, column ${column.replace(",", "")}: queen`);
  await expect(page.locator(".whereabouts")).toBeHidden();
});

test("a drag that starts on a pin carries it across the canvas", async ({ app, page }) => {
  await app.open("nqueen+1000+0+--pin+500,500");
  await page.getByLabel("Go to row and column").fill("500 500");
  await page.keyboard.press("Enter");
  const { x, y, width } = await app.canvas.boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + width / 8, y + width / 2, { steps: 6 });
  await page.mouse.up();
  await app.expectBoard("nqueen 1000 0 --pin 500,502");
});
