// How long New puzzle and Hint take in the page, from the click until the result is on show.
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

const ROUNDS = 11;
const LEVELS = ["easy", "medium", "hard", "expert"];

/** A name, the link of a board of that size, and the buttons that choose the kind. */
const KINDS = [
  ["Queens, 10×10", "q10", []],
  ["One star, 9×9", "q9", ["Stars"]],
  ["One star, 12×12", "q12", ["Stars"]],
  ["Two stars, 10×10", "q10", ["Stars", "2 stars"]],
  ["Three stars, 14×14", "q14", ["Stars", "3 stars", "Larger puzzle"]],
];

/** Runs in the page. Choosing the level again throws away the puzzle that was made ahead. */
async function timePuzzle(level) {
  const drawing = () => [...document.querySelectorAll(".blocked, .borders")].map((it) => it.getAttribute("d")).join();
  const [board, start] = [drawing(), performance.now()];
  [...document.querySelectorAll(".levels button")].find((it) => it.textContent === level).click();
  document.querySelector(".generate").click();
  while (drawing() === board) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Runs in the page. Follows the hints to the end, and times each. */
async function timeHints() {
  const button = () => document.querySelector(".tools > button:last-child");
  const times = [];
  while (button()) {
    const [isAsking, start] = [button().textContent === "Hint", performance.now()];
    button().click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (isAsking && button().textContent === "Hint");
    if (isAsking) times.push(performance.now() - start);
  }
  return times;
}

function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
console.log(`Median (worst) of ${ROUNDS} puzzles, and of the hints that solve the last expert one, in milliseconds\n`);
console.log("| Puzzle | Easy | Medium | Hard | Expert | A hint |\n| --- | --- | --- | --- | --- | --- |");
for (const [name, board, buttons] of KINDS) {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${site.url}#v1.${board}.0g.0g.mode=play`);
  await page.getByText("The next puzzle").click();
  for (const name of buttons) await page.getByRole("button", { name, exact: true }).click();
  const cells = [];
  for (const level of LEVELS) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await page.evaluate(timePuzzle, level));
    cells.push(summary(times));
  }
  console.log(`| ${name} | ${cells.join(" | ")} | ${summary(await page.evaluate(timeHints))} |`);
  await page.close();
}
await browser.close();
site.close();
