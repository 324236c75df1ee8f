// The answers of tests/golden.tsv, which the native tests hold the command line to as well.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.mjs";

const LINES = readFileSync(new URL("../golden.tsv", import.meta.url), "utf8").trim().split("\n");

/** Each kind of line, with what the page must do for it. */
const CHECKS = {
  async solve(app, link, expected) {
    await app.open(link);
    await expect(app.status).toHaveText(expected === "impossible" ? /^No solution/ : /^Solved/);
    if (expected === "impossible") return;
    await app.press("Export");
    await app.press("Columns");
    await expect(app.page.locator(".preview")).toHaveText(expected);
  },

  async count(app, link, expected) {
    await app.open(link);
    const more = app.page.getByRole("button", { name: "Count all" });
    const counted = app.count.filter({ hasText: /solutions$/ });
    await counted.or(more).first().waitFor();
    // In one step, because the button goes away if the count ends by itself.
    await more.evaluateAll((buttons) => buttons.forEach((it) => it.click()));
    if (expected.length > 15) {
      await app.press("Digits");
      await expect(app.page.locator(".digits")).toHaveText(expected);
    } else {
      await expect(app.count).toHaveText(`${Number(expected).toLocaleString("en")} solutions`);
    }
  },

  async generate(app, recipe, expected) {
    const [piece, size, level, seed] = recipe.split(" ");
    await app.open(`v1.${piece === "nrook" ? "r" : "q"}${size}.0g.0g.mode=play`);
    if (piece === "nstar") await app.press("Stars");
    // The page's seed is the bits of a random number.
    await app.page.evaluate((seed) => {
      Math.random = () => new Float64Array(BigUint64Array.of(BigInt(seed)).buffer)[0];
    }, seed);
    await app.press(level);
    await app.press("New puzzle");
    await expect(app.page).not.toHaveURL(/#v1\.\w+\.0g\.0g/);
    await app.press("Solve");
    await app.press("Show the answer");
    await app.expectBoard(expected);
  },

  async link(app, command, expected) {
    await app.open();
    await app.type(command);
    await expect(app.page).toHaveURL(app.url + expected);
  },
};

for (const [kind, check] of Object.entries(CHECKS)) {
  test(`the page gives the golden answers of the kind "${kind}"`, async ({ app, page }) => {
    test.slow();
    const cases = LINES.map((line) => line.split("\t")).filter(([name]) => name === kind);
    expect(cases).not.toEqual([]);
    for (const [, given, expected] of cases) {
      await page.goto("about:blank");
      await test.step(given.slice(0, 60), () => check(app, given, expected));
    }
  });
}
