// How long a screenshot takes in the page, from its choice until its board is on show:
// `node screenshots.mjs [FOLDER]`. FOLDER.tsv is a corpus of stars that names the pictures in it.
import { readFileSync } from "node:fs";
import { launch } from "../browser/support/chromium.mjs";
import { LEVEL, relettered, screenshot } from "../browser/support/screens.mjs";
import { serveSite } from "../browser/support/site.mjs";

/** Runs in the page. */
async function measure() {
  await new Promise((resolve) => addEventListener("change", resolve, { capture: true }));
  const start = performance.now();
  while (!document.querySelector(".borders, [role=alert]")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

function corpus(folder) {
  const lines = readFileSync(`${folder}.tsv`, "utf8").trim().split("\n");
  const rows = lines.map((line) => line.split("\t")).filter(([, stars]) => Number(stars) > 0);
  return rows.map(([name, , , regions]) => [`${folder}/${name}`, regions]);
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
const drawn = (type) => screenshot(page, { type }).then((file) => [file, LEVEL]);
const pictures = process.argv[2] ? corpus(process.argv[2]) : [await drawn("image/png"), await drawn("image/jpeg")];
const times = [];
for (const [file, rows] of pictures) {
  await page.goto(site.url);
  await page.locator(".status.solved").waitFor();
  const time = page.evaluate(measure);
  await page.locator("input[type=file]").setInputFiles(file);
  times.push(Math.round(await time));
  const read = await page.getByLabel("Command").inputValue();
  if (relettered(read.replace(/ --per.*/, "")) !== relettered(`nstar ${rows}`)) throw new Error(`${rows} was read as ${read}`);
}
times.sort((a, b) => a - b);
console.log(`\n${times.length} screenshots: a median of ${times[times.length >> 1]} ms, and ${times.at(-1)} ms at worst`);
await browser.close();
site.close();
