import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { expect, test } from "./support/app.mjs";

const BOARD = "nrook 3 1 1 1 --pin 3,3";

test.beforeEach(async ({ app }) => {
  await app.open(BOARD.replaceAll(" ", "+"));
  await app.solution();
  await app.press("Export");
});

test("the text grid is copied with or without the answer", async ({ app, page }) => {
  await app.press("Grid");
  await app.press("Copy");
  await expect.poll(() => app.clipboard()).toBe("X R _\nR _ _\n_ _ R\n");
  await page.getByLabel("With the answer").uncheck();
  await expect(page.locator(".preview")).toHaveText("X _ _ _ _ _ _ _ R");
});

for (const notation of ["Command", "JSON"]) {
  test(`a saved ${notation} file opens as the same board`, async ({ app }) => {
    const { name, bytes } = await app.save(notation);
    await app.press("Close");
    await app.type("nqueen 8 0");
    await app.choose(name, bytes);
    await app.expectBoard(BOARD);
  });
}

test("pictures show the answer only if it is asked for", async ({ app, page }) => {
  const isInked = ({ bytes }) =>
    page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(100, 100).getContext("2d");
      context.drawImage(image, 0, 0, 100, 100);
      // The middle of row 1, column 2.
      return context.getImageData(52, 22, 1, 1).data[0] < 100;
    }, [...bytes]);
  const solved = await app.save("PNG");
  await page.getByLabel("With the answer").uncheck();
  const bare = await app.save("PNG");
  expect([solved.name, bare.name]).toEqual(["nrook-3.png", "nrook-3-puzzle.png"]);
  expect([await isInked(solved), await isInked(bare)]).toEqual([true, false]);
  expect(String((await app.save("SVG")).bytes)).toContain("<svg");
  expect(String((await app.save("DIMACS")).bytes)).toMatch(/^p cnf/m);
});

test("the printed page holds the task and the board, with or without the answer", async ({ app, page }) => {
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await app.press("Print");
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  for (const pieces of [2, 0]) {
    await page.emulateMedia({ media: "screen" });
    await page.getByLabel("With the answer").setChecked(pieces > 0);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator('.printout [href$="piece"]')).toHaveCount(pieces);
    await expect(page.locator('.printout [href$="pin"]')).toBeVisible();
    await expect(page.locator(".board")).toBeHidden();
    await expect(page.getByText("Place 3 rooks. No two may")).toBeVisible();
    await expect(page.locator("button:visible")).toHaveCount(0);
  }
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("Print, and the browser's own command, leave the answer off", async ({ app, page }) => {
  await app.press("Close");
  await page.pdf();
  await expect(page.locator(".printout use")).toHaveCount(1);
  await app.press("Print");
  await expect(page.getByLabel("With the answer")).not.toBeChecked();
});

test("an impossible board offers its formula and a proof, which VeriPB accepts", async ({ app, page }, testInfo) => {
  await expect(page.getByRole("button", { name: "Proof" })).toHaveCount(0);
  await app.press("Close");
  await app.type("nqueen 6 0 --pin 1,1");
  await expect(app.status).toContainText("No solution");
  await app.press("Export");
  const paths = [];
  for (const kind of ["OPB", "Proof"]) {
    const { name, bytes } = await app.save(kind);
    paths.push(testInfo.outputPath(name));
    writeFileSync(paths.at(-1), bytes);
  }
  expect(String(execFileSync("veripb", paths))).toContain("s VERIFIED UNSATISFIABLE");
});
