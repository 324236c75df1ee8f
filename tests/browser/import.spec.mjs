import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "./support/app.mjs";

const BOARD = "nqueen 4 2 1 2 3 4";
const MARKUP = "<img src=x onerror=alert(1)>";

async function drop(page, type, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.locator(".board").dispatchEvent(type, { dataTransfer });
}

test("a board can be pasted anywhere, and the page says what it understood", async ({ app }) => {
  await app.open();
  await app.paste("letting n = 4\nletting blocks = [[1,2], [3,4]]");
  await app.expectBoard(BOARD);
  await expect(app.notice).toHaveText("CSPLib parameters, counted from 1, 4×4, 2 blocked.");
  await app.press("Undo");
  await app.expectBoard("nqueen 8 0");
  await expect(app.notice).toHaveCount(0);

  await app.type("nqueen 5 0");
  await app.paste("\tx\t\t\r\n\t\t\t\r\n\t\t\tx\r\n\t\t\t\r\n");
  await app.expectBoard(BOARD);
  await app.page.keyboard.press("End");
  await app.paste(" --pin 1,3");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pinned queen$/);
});

test("a chosen file may be UTF-16, and a dropped one opens too", async ({ app, page }) => {
  await app.open();
  await app.choose("sheet.csv", Buffer.from("\ufeff;X;;\r\n;;;\r\n;;;x\r\n;;;\r\n", "utf16le"));
  await app.expectBoard(BOARD);
  await expect(app.notice).toContainText("Opened sheet.csv");

  const file = { "board.json": '{"n": 5, "blocks": [[0, 1]]}' };
  await drop(page, "dragenter", file);
  await expect(page.getByText("Drop a board or")).toBeVisible();
  await drop(page, "drop", file);
  await app.expectBoard("nqueen 5 1 1 2");
  await expect(page.getByText("Drop a board or")).toHaveCount(0);
  await drop(page, "drop", { a: "nrook 2 0", b: "nrook 3 0" });
  await expect(app.alert).toContainText("one file at a time");
});

test("a text with two meanings gets a question, which can be declined", async ({ app, page }) => {
  await app.open();
  await app.paste("1 0 0\n0 0 0\n0 0 0");
  await expect(app.dialog).toContainText("1");
  await page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
  await app.expectBoard("nqueen 8 0");

  await app.choose("two.txt", "nrook 3 0\nnrook 5 0\n");
  await app.dialog.getByRole("button", { name: "5×5" }).click();
  await app.expectBoard("nrook 5 0");
});

test("a pasted link opens in its mode", async ({ app }) => {
  await app.open();
  await app.paste(`${app.url}#v1.q4.0g.1gA.mode=play`);
  await expect(app.status).toContainText("0 of 4 queens");
});

test("an error gives the line, leaves the board alone, and shows markup as text", async ({ app, page }) => {
  await app.open("nqueen+5+1+2+2");
  await app.choose("<b>a</b>.txt", `nqueen 4 1\n1 ${MARKUP}`);
  await expect(app.alert).toContainText(/^Cannot read <b>a<\/b>.txt: line 2.*<img/);
  await app.expectBoard("nqueen 5 1 2 2");
  await app.choose("<i>a</i>", `${MARKUP}\tsat\tnrook 3 0\nb\tsat\tnrook 4 0\n`);
  await app.dialog.getByRole("button", { name: "<img" }).click();
  await expect(app.notice).toContainText("<i>a</i>");
  await expect(page.locator("img, b, i")).toHaveCount(0);
});

test("a file past the limit is refused before it is loaded", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => Object.defineProperty(Blob.prototype, "size", { get: () => 2 ** 28 + 1 }));
  await app.choose("huge.txt", "nqueen 4 0");
  await expect(app.alert).toContainText("limited to 256 MiB");
  await app.expectBoard("nqueen 8 0");
});

test("marks that look like a solution become pieces in one click", async ({ app }) => {
  await app.open();
  await app.paste(".*..\n...*\n*...\n..*.");
  await app.expectBoard("nqueen 4 4 1 2 2 4 3 1 4 3");
  await app.press("They are pieces");
  await app.expectBoard("nqueen 4 0 --pin 1,2 --pin 2,4 --pin 3,1 --pin 4,3");
  await expect(app.notice).toContainText("It is right");
  await expect(app.page.locator(".doubt")).toHaveCount(0);
});

test("a pasted answer is checked against the board on show", async ({ app, page }) => {
  await app.open("nqueen+6+1+1+2");
  await app.paste("2 4 6 1 5 3");
  await expect(app.status).toHaveText(/^Not a solution/);
  await expect(page.getByRole("list", { name: "Faults" }).getByRole("listitem")).toHaveText([
    /row 1, column 2 stands on a blocked square/,
    /row 3, column 6 and row 6, column 3 attack/,
    /row 4, column 1 and row 6, column 3 attack/,
  ]);
  await expect(app.cell(1, 2)).toHaveAccessibleDescription(/blocked square/);
  await expect(app.cell(4, 1)).toHaveAccessibleDescription(/Attacks/);
  await app.press("Back to the board");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/blocked$/);

  await app.paste("[3, 0, 4, 1, 5, 2]");
  await expect(app.notice).toContainText("It is right");
  await app.expectSolution([4, 1, 5, 2, 6, 3]);
  await app.expectBoard("nqueen 6 1 1 2");
});

test("a level of a game's source code is read for its regions", async ({ app }) => {
  await app.open();
  await app.choose("level.ts", await readFile(new URL("../inputs/level-module.ts", import.meta.url)));
  await expect(app.notice).toContainText("7×7, 1 star to a line");
  await expect(app.status).toHaveText(/^Solved/);
  await expect(app.count).toContainText(/only|1 solution|one solution/i);
});

test("a long file is loaded by a worker, which ends once it has read it", async ({ app, page }, testInfo) => {
  const choose = async (name, text) => {
    await writeFile(testInfo.outputPath(name), text);
    const chooser = page.waitForEvent("filechooser");
    await app.press("Import");
    await (await chooser).setFiles(testInfo.outputPath(name));
  };
  await app.open();
  await expect(app.count).toContainText("92");
  const workers = page.workers().length;
  await choose("novel.txt", "It was a long and quiet evening in the house by the sea.\n".repeat(200_000));
  await expect(app.alert).toContainText("1 MiB in a row hold no board");
  await expect.poll(() => page.workers().length).toBe(workers);

  await choose("matrix.txt", `${"0 ".repeat(800)}\n`.repeat(800));
  await app.press("A blocked square");
  await expect(app.notice).toContainText("800×800");
});

test("a sheet with names gets its answer by name, as text, for whichever piece", async ({ app, page }) => {
  await app.open("");
  await app.choose("rota.csv", Buffer.from(",Mon,Tue\n<b>Desk</b>,x,\nDoor,,\n"));
  await expect(app.status).toContainText("No solution");
  await app.press("Rooks");
  await expect(page.locator(".rota dl > *")).toHaveText(["<b>Desk</b>", "Tue", "Door", "Mon"]);
});
