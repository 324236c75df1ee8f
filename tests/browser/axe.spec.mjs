import axe from "axe-core";
import { expect, test } from "./support/app.mjs";

/** For each state of the page: its link, and the way on from there. */
const STATES = {
  "a solved board": ["nqueen+8+1+1+1", (app) => app.page.getByText("Set a puzzle").click()],
  "a heat map": ["nqueen+6+0", (app) => app.press("Heat map")],
  "rook polynomials": ["nrook+5+1+1+1", (app) => app.press("Polynomials")],
  "an impossible board": ["nqueen+4+2+1+2+1+3", (app) => app.press("Show")],
  "a walkthrough": ["nqueen+6+0+--pin+1,1", (app) => app.press("Step through why")],
  "the rules": ["nrook+4x6+1+2+2+--pieces+max+--walls", (app) => app.press("More rows")],
  "too many pieces": ["nrook+3x5+0+--pieces+4", (app) => app.button("Place 3")],
  "a distinct count": ["nqueen+6+0", (app) => app.press("Distinct")],
  "a large rectangle": ["nrook+3x90+1+1+1+--walls", (app) => expect(app.status).toHaveText(/^Solved/)],
  "a broken link": ["v1.q8.2gb", (app) => app.page.getByText("Help and keys").click()],
  "a large board": ["nqueen+1000+0", (app) => expect(app.status).toHaveText(/^Solved/)],
  "a lesson": ["v1.q6.0g.0g.mode=watch.step=20", (app) => app.press("Step forward")],
  "forward checking": ["v1.q6.0g.0g.mode=watch.search=forward.step=5", (app) => app.press("Step forward")],
  "hill climbing": ["v1.q6.0g.0g.mode=watch.search=hill-climb", (app) => app.press("Step forward")],
  "a zoomed board": ["nqueen+20+0", (app) => app.press("Zoom in")],
  "a lesson in rooks": ["v1.r6.0g.1gA.mode=watch", (app) => app.press("Last step")],
  "a game": ["v1.q5.0g.1gA.mode=play", (app) => app.press("Hint")],
  "a warning of a spoiler": ["v1.q5.0g.1gA.mode=play", (app) => app.press("Solve")],
  "Share": ["nqueen+5+0", (app) => app.press("Share")],
  "Export": ["nqueen+5+0", (app) => app.press("Export")],
  "a question": ["nqueen+5+0", (app) => app.paste("0 1\n1 0").then(() => app.dialog.waitFor())],
  "a doubt": ["nqueen+5+0", (app) => app.paste(".*.\n*..\n..*").then(() => app.page.locator(".doubt").waitFor())],
  "a wrong answer": ["nqueen+4+1+1+1", (app) => app.paste("1 2 4 3").then(() => app.page.locator(".attempt").waitFor())],
  "an import": ["nqueen+5+0", (app) => app.paste("nrook 3 0").then(() => app.expectBoard("nrook 3 0"))],
};

test.use({ reducedMotion: "reduce" });

for (const [name, [fragment, prepare]] of Object.entries(STATES)) {
  test(`axe finds nothing in ${name}, light or dark, wide or narrow`, async ({ app, page }) => {
    await app.open(fragment);
    await prepare(app);
    await page.evaluate(axe.source);
    for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)])).toEqual([]);
    }
  });
}
