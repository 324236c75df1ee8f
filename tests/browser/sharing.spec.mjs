import readQr from "jsqr";
import { expect, test } from "./support/app.mjs";

test("the address follows the board, and opens as the same board", async ({ app, page }) => {
  await app.open();
  await app.cell(2, 3).click();
  await expect(page).toHaveURL(`${app.url}#nqueen+8+1+2+3`);
  await app.press("Nauck, 1850");
  expect(await app.copyLink()).toBe(`${app.url}#v1.q8.2gbF.0g`);

  const solution = await app.solution();
  await page.reload();
  await app.expectBoard("nqueen 8 0 --pin 4,4 --pin 5,2");
  await app.expectSolution(solution);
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

test("Back leads from an example or a new puzzle to the board before", async ({ app, page }) => {
  await app.open();
  await app.cell(2, 3).click();
  await app.press("Wrong hats");
  await expect(app.notice).toContainText("no guest");
  await page.goBack();
  await app.expectBoard("nqueen 8 1 2 3");

  await app.press("Play");
  await app.cell(1, 1).click();
  for (const back of [() => page.goBack(), () => app.press("Last board")]) {
    await app.press("New puzzle");
    await expect(page).toHaveURL(/#v1\.q8\.0g\.24/);
    await back();
    await expect(app.status).toContainText("1 of 8 queens");
  }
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

test("the QR code reads as the link, and closing gives the focus back", async ({ app, page }) => {
  await app.open("v1.q8.2gbF.0g");
  await app.press("Share");
  const picture = [...(await page.locator(".qr").screenshot())];
  const pixels = await page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(300, 300).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 300, 300);
    return [...context.getImageData(0, 0, 300, 300).data];
  }, picture);
  expect(readQr(new Uint8ClampedArray(pixels), 300, 300).data).toBe(`${app.url}#v1.q8.2gbF.0g`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Share", exact: true })).toBeFocused();
});

test("the system's share sheet is used where there is one", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data.url;
      throw new DOMException("Closed", "AbortError");
    };
  });
  await app.open("nqueen+5+0");
  await app.press("Share");
  await app.press("Send…");
  expect(await page.evaluate(() => window.shared)).toBe(`${app.url}#nqueen+5+0`);
  await expect(app.alert).toHaveCount(0);
});

for (const [fault, stage] of Object.entries({
  missing: () => delete Navigator.prototype.clipboard,
  denied: () => (Clipboard.prototype.writeText = () => Promise.reject(new DOMException("No", "NotAllowedError"))),
})) {
  test(`a ${fault} clipboard is reported, and the link can still be had`, async ({ app, page }) => {
    await page.addInitScript(stage);
    await app.open("nqueen+5+1+2+2");
    await app.press("Share");
    await app.press("Copy link");
    await expect(app.dialog).toContainText("would not copy");
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(`${app.url}#nqueen+5+1+2+2`);
  });
}

test("sharing a board with no solution promises no answer, and warns a setter", async ({ app, page }) => {
  await app.open("nqueen+3+0");
  await expect(app.status).toHaveText(/^No solution/);
  await app.press("Share");
  await expect(app.dialog).toContainText("why it has no solution");
  await page.keyboard.press("Escape");
  await app.press("Share as puzzle");
  await expect(app.dialog).toContainText("nobody can finish it");
});
