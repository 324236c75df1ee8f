// Times the page's workers: `node worker.mjs WORKERS`, with a command on each line of standard input.
// Prints [is solvable, seconds] for each, from the first order received to the last report sent.
import { text } from "node:stream/consumers";
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

/** Runs in each worker before the app does. Only orders to start and reports outgrow one byte. */
function instrument() {
  const [times, post] = [(globalThis.times = []), postMessage];
  const note = (message) => message.byteLength > 1 && times.push(performance.timeOrigin + performance.now());
  addEventListener("message", (event) => note(event.data));
  globalThis.postMessage = (message, transfer) => (note(message), post(message, transfer));
}

/** Runs in the page. Resolves to the verdict, and to when the page showed it. */
function solve(command) {
  const [status, now] = [document.querySelector("[role=status]"), () => performance.timeOrigin + performance.now()];
  location.hash = command.replaceAll(" ", "+");
  return new Promise((resolve) => {
    let asked;
    const observer = new MutationObserver(() => {
      const [verdict] = /^(Solved|No solution|Solving)/.exec(status.textContent);
      if (verdict === "Solving") asked = true;
      if (verdict === "Solving" || !asked) return;
      observer.disconnect();
      resolve({ isSolvable: verdict === "Solved", shown: now() });
    });
    observer.observe(status, { subtree: true, childList: true, characterData: true });
  });
}

const [commands, site, browser] = await Promise.all([text(process.stdin), serveSite(), launch()]);
// Without a GPU, drawing the page would take a core from the workers.
const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), +process.argv[2]);
await page.route(/start-worker/, async (route) => {
  const response = await route.fetch();
  await route.fulfill({ response, body: `(${instrument})();${await response.text()}` });
});
await page.goto(site.url);
await page.locator(".status.solved").waitFor();
await page.locator("body").evaluate((body) => (body.hidden = true));

const takeTimes = async () => (await Promise.all(page.workers().map((it) => it.evaluate("times.splice(0)")))).flat();
const runs = [];
for (const command of commands.split("\n")) {
  // A trivial board ends whatever the workers were still working out about the last one.
  await page.evaluate(solve, "nrook 1 0");
  await page.getByText("Exactly one solution", { exact: true }).waitFor({ state: "attached" });
  await takeTimes();
  const { isSolvable, shown } = await page.evaluate(solve, command);
  const times = (await takeTimes()).filter((time) => time < shown);
  runs.push([isSolvable, (Math.max(...times) - Math.min(...times)) / 1000]);
}
console.log(JSON.stringify(runs));
await browser.close();
site.close();
