// How long a first visit takes to show a solved board. Run `make site`, then `node tests/bench/first-visit.mjs`.
import { gzipSync } from "node:zlib";
import { launch } from "../browser/support/chromium.mjs";
import { readBuilt, serveSite } from "../browser/support/site.mjs";

const ROUNDS = 5;

// Chromium's own presets: a name, megabits a second, and the milliseconds that each request waits.
const CONNECTIONS = [
  ["Fast 4G", 8.1, 165],
  ["Slow 4G", 1.44, 562.5],
];

/** A host compresses each file once, and not for each visit. */
const gzipped = new Map();
async function readGzipped(name) {
  const body = await readBuilt(name);
  if (body && !gzipped.has(name)) gzipped.set(name, gzipSync(body));
  return gzipped.get(name);
}

async function visit(megabits, latency) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const bytes = (megabits * 1e6) / 8;
  const conditions = { offline: false, latency, downloadThroughput: bytes, uploadThroughput: bytes };
  await network.send("Network.emulateNetworkConditions", conditions);
  await page.goto(site.url, { waitUntil: "commit" });
  const isSolved = () => document.querySelector("[role=status]")?.textContent.startsWith("Solved") && performance.now();
  const milliseconds = await (await page.waitForFunction(isSolved)).jsonValue();
  await page.close();
  return milliseconds;
}

// Cached as on GitHub Pages, so that a worker does not download the page's glue again.
const released = () => new Date(0);
const [site, browser] = await Promise.all([serveSite(readGzipped, released, true), launch()]);
console.log(`Median of ${ROUNDS} visits\n\n| Connection | Until solved, s |\n| --- | --- |`);
for (const [name, megabits, latency] of CONNECTIONS) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await visit(megabits, latency));
  console.log(`| ${name} | ${(times.toSorted((a, b) => a - b)[ROUNDS >> 1] / 1000).toFixed(2)} |`);
}
const kilobytes = [...gzipped.values()].reduce((sum, it) => sum + it.length, 0) / 1000;
console.log(`\nThe visit downloads ${Math.round(kilobytes)} kB.`);
await browser.close();
site.close();
