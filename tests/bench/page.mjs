// How quickly the page responds to edits. Run `make site`, then `node tests/bench/page.mjs`.
//
// The longest task of the main thread, from an edit until its answer is painted, comes from a trace,
// so it takes in script, style, layout and painting. Its processor time holds on a busy machine too.
// "Frames" counts up to and including the first frame that shows the answer. An argument picks the
// cases whose names contain it.
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

const ROUNDS = 9;

/** Runs in the page: makes one edit, and watches until the answer is on screen. */
async function measure(edit) {
  const frame = () => new Promise(requestAnimationFrame);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const target = document.querySelector(edit.selector);
  const status = document.querySelector("[role=status]");
  // Lets the pieces finish gliding, and lands anywhere within a frame.
  await pause(350 + 17 * Math.random());

  const start = performance.now();
  let frames = 0;
  console.timeStamp("edit");
  if (edit.key) target.dispatchEvent(new KeyboardEvent("keydown", { key: edit.key, bubbles: true }));
  else target.click();
  do {
    await frame();
    frames++;
  } while (status.textContent.startsWith("Solving"));
  const answer = performance.now() - start;
  await frame();
  await frame();
  return { frames, answer };
}

const cell = { selector: "[role=gridcell]" };
const canvas = { selector: "canvas", key: "x" };
const button = (name) => ({ selector: `button[aria-label="${name}"]` });
const [random, invert] = [3, 4].map((nth) => ({ selector: `.fold:has(#command) button:nth-of-type(${nth})` }));
const zoomIn = { selector: "canvas", key: "+" };
const zoomOut = { selector: "canvas", key: "-" };

// A name, a link, how often Random is pressed first, and edits that are measured in turn.
const CASES = [
  ["8×8, click", "nqueen+8+0", 0, [cell]],
  ["64×64, click", "nqueen+64+0", 2, [cell]],
  ["64×64, Invert", "nqueen+64+0", 4, [invert]],
  ["64×64, resize", "nqueen+64+0", 2, [button("Smaller board"), button("Undo")]],
  ["64×64, from the canvas", "nqueen+64+0", 0, [button("Larger board"), button("Undo")]],
  ["10⁶ queens, click", "nqueen+1000000+0", 0, [canvas]],
  ["10⁶ queens and blocks, click", "nqueen+1000000+0", 20, [canvas]],
  ["10⁶ queens and blocks, Random", "nqueen+1000000+0", 20, [random, button("Undo")]],
  ["10⁶ queens and blocks, resize", "nqueen+1000000+0", 20, [button("Smaller board")]],
  ["10⁶ queens and blocks, zoom", "nqueen+1000000+0", 20, [zoomIn, zoomOut]],
];

/** For each edit in a trace, the longest task in elapsed and in processor milliseconds. */
function longestTasks(trace) {
  const events = JSON.parse(trace).traceEvents.sort((a, b) => a.ts - b.ts);
  const edits = events.filter((event) => event.name === "TimeStamp" && event.args.data.message === "edit");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === edits[0].pid && tid === edits[0].tid);
  return edits.map(({ ts: start }, index) => {
    const end = edits[index + 1]?.ts ?? Infinity;
    const own = tasks.filter(({ ts, dur }) => ts + dur > start && ts + dur < end);
    const longest = (key) => Math.max(...own.map((task) => task[key] ?? 0)) / 1000;
    return { elapsed: longest("dur"), processor: longest("tdur") };
  });
}

function summary(values) {
  const sorted = values.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
console.log(`Median (worst) of ${ROUNDS} edits, Chromium ${browser.version()}\n`);
console.log("| Edit | Longest task, ms | Its processor time, ms | Answer, ms | Frames |");
console.log("| --- | --- | --- | --- | --- |");
for (const [name, link, presses, edits] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.goto(`${site.url}#${link}`);
  await page.locator(".status.solved").waitFor();
  await page.locator(random.selector).evaluate((it, presses) => {
    for (let press = 0; press < presses; press++) it.click();
  }, presses);
  // From afar, the first press only zooms in.
  if (edits.includes(canvas)) await page.locator("canvas").press("x");
  await page.locator(".status:not(.solving)").waitFor();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const results = [];
  for (let round = 0; round < ROUNDS; round++) results.push(await page.evaluate(measure, edits[round % edits.length]));
  longestTasks(await browser.stopTracing()).forEach((task, round) => Object.assign(results[round], task));
  const columns = ["elapsed", "processor", "answer", "frames"].map((key) => summary(results.map((result) => result[key])));
  console.log(`| ${name} | ${columns.join(" | ")} |`);
  await page.close();
}
await browser.close();
site.close();
