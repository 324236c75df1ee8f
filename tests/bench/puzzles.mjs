// How long New puzzle takes in the page, from the click until the puzzle is on the board.
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

const ROUNDS = 21;

/** Runs in the page. */
async function measure() {
  const drawing = () => [...document.querySelectorAll(".blocked, .borders")].map((it) => it.getAttribute("d")).join();
  const [board, start] = [drawing(), performance.now()];
  document.querySelector(".generate").click();
  while (drawing() === board) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
console.log(`Median (worst) of ${ROUNDS} puzzles, in milliseconds\n`);
console.log("| Puzzle | Easy | Medium | Hard |\n| --- | --- | --- | --- |");
for (const [piece, size] of [["Queens", 10], ["Queens", 16], ["Stars", 9], ["Stars", 12]]) {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${site.url}#v1.q${size}.0g.0g.mode=play`);
  await page.getByText("The next puzzle").click();
  await page.getByRole("button", { name: piece, exact: true }).click();
  const cells = [];
  for (const level of ["easy", "medium", "hard"]) {
    await page.getByRole("button", { name: level }).click();
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(Math.round(await page.evaluate(measure)));
    times.sort((a, b) => a - b);
    cells.push(`${times[ROUNDS >> 1]} (${times.at(-1)})`);
  }
  console.log(`| ${piece}, ${size}×${size} | ${cells.join(" | ")} |`);
  await page.close();
}
await browser.close();
site.close();
