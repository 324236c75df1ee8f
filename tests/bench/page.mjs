// How quickly the page responds to edits. Run `make site`, then `node tests/bench/page.mjs`.
//
// "Longest block" is the longest gap between the messages of a loop that the main thread posts to
// itself, from an edit until its answer is painted. "Frames" counts the frames up to and including
// the first that shows the answer. Both take in script, style, layout and painting.
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

const ROUNDS = 15;

/** Runs in the page: makes one edit, and watches until the answer is on screen. */
async function measure(edit) {
  const frame = () => new Promise(requestAnimationFrame);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const target = document.querySelector(edit.selector);
  const status = document.querySelector("[role=status]");
  const { port1, port2 } = new MessageChannel();
  await pause(100 + 17 * Math.random());

  const start = performance.now();
  let [last, block, frames] = [start, 0, 0];
  port1.onmessage = () => {
    const now = performance.now();
    [block, last] = [Math.max(block, now - last), now];
    port2.postMessage(null);
  };
  port2.postMessage(null);
  if (edit.key) target.dispatchEvent(new KeyboardEvent("keydown", { key: edit.key, bubbles: true }));
  else target.click();
  do {
    await frame();
    frames++;
  } while (status.textContent.startsWith("Solving"));
  const answer = performance.now() - start;
  await frame();
  await frame();
  port1.close();
  return { block, frames, answer };
}

const cell = { selector: "[role=gridcell]" };
const canvas = { selector: "canvas", key: "x" };
const button = (name) => ({ selector: `button[aria-label="${name}"], button[title^="${name}"]` });
const random = button("Block some more");
const zoomIn = { selector: "canvas", key: "+" };
const zoomOut = { selector: "canvas", key: "-" };
const times = (count, edit) => Array(count).fill(edit);

// A name, a link, edits that prepare the board, and edits that are measured in turn.
const CASES = [
  ["8×8, click", "nqueen+8+0", [], [cell]],
  ["64×64, click", "nqueen+64+0", times(2, random), [cell]],
  ["64×64, Invert", "nqueen+64+0", times(4, random), [button("Swap")]],
  ["64×64, resize", "nqueen+64+0", times(2, random), [button("Smaller board"), button("Undo")]],
  ["64×64, from the canvas", "nqueen+64+0", [], [button("Larger board"), button("Undo")]],
  ["10⁶ queens, click", "nqueen+1000000+0", [canvas], [canvas]],
  ["10⁶ queens and blocks, click", "nqueen+1000000+0", [...times(20, random), canvas], [canvas]],
  ["10⁶ queens and blocks, Random", "nqueen+1000000+0", times(20, random), [random, button("Undo")]],
  ["10⁶ queens and blocks, resize", "nqueen+1000000+0", times(20, random), [button("Smaller board")]],
  ["10⁶ queens and blocks, zoom", "nqueen+1000000+0", times(20, random), [zoomIn, zoomOut]],
];

function summary(values) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
console.log(`Median (worst) of ${ROUNDS} edits, Chromium ${browser.version()}\n`);
console.log("| Edit | Longest block, ms | Answer, ms | Frames |\n| --- | --- | --- | --- |");
for (const [name, link, preparation, edits] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}#${link}`);
  await page.locator(".status.solved").waitFor();
  for (const edit of preparation) await page.evaluate(measure, edit);
  const results = [];
  for (let round = 0; round < ROUNDS; round++) results.push(await page.evaluate(measure, edits[round % edits.length]));
  const columns = ["block", "answer", "frames"].map((key) => summary(results.map((result) => result[key])));
  console.log(`| ${name} | ${columns.join(" | ")} |`);
  await page.close();
}
await browser.close();
site.close();
