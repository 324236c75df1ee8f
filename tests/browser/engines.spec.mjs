// A smoke test in each engine besides Chromium.
import { expect, test } from "./support/app.mjs";
import { findProgram } from "./support/programs.mjs";
import { withEngine } from "./support/webdriver.mjs";

async function tour(post, site) {
  const click = async (value) => {
    const [id] = Object.values(await post("/element", { using: "xpath", value }));
    await post(`/element/${id}/click`);
  };
  const press = (name) => click(`//button[.="${name}" or @aria-label="${name}"]`);
  const says = (words) => {
    const text = () => post("/execute/sync", { script: "return document.body.textContent", args: [] });
    return expect.poll(text).toContain(words);
  };

  await post("/url", { url: `${site.url}#nqueen+8+0` });
  await says("92 solutions");
  await click('//*[starts-with(@aria-label, "Row 1, column 1:")]');
  await says("88 solutions");
  await press("Watch");
  await press("Last step");
  await says("Solved");
  await press("Play");
  await press("New puzzle");
  await says("It is easy");
  await post("/url", { url: `${site.url}#nqueen+100000+0` });
  await says("Solved. 100,000 queens");
}

for (const engine of ["firefox", "webkit"]) {
  test(`${engine} solves, counts, teaches, sets a puzzle and draws a large board`, async ({ site }) => {
    const variable = engine.toUpperCase();
    const isMissing = !process.env[`REQUIRE_${variable}`] && !findProgram(engine);
    if (isMissing) console.warn(`Skipping a test: found no ${engine}. Install it, or set ${variable} to its path.`);
    test.skip(isMissing);
    await withEngine(engine, (post) => tour(post, site));
  });
}
