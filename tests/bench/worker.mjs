// Times the page's workers: `node worker.mjs WORKERS`, with a command on each line of standard input.
// Prints [is solvable, seconds] for each, from the first order sent to the last report received.
import { text } from "node:stream/consumers";
import { launch } from "../browser/support/chromium.mjs";
import { serveSite } from "../browser/support/site.mjs";

/** Runs in the page before the app does. */
function instrument(workers) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: workers });
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", (event) => (window.heard = event.timeStamp));
    }

    postMessage(...parts) {
      window.ordered ??= performance.now();
      super.postMessage(...parts);
    }
  };
}

/** Runs in the page. */
function solve(command) {
  const status = document.querySelector("[role=status]");
  window.ordered = undefined;
  location.hash = command.replaceAll(" ", "+");
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const verdict = /^(Solved|No solution)/.exec(status.textContent);
      if (!verdict || !(window.heard > window.ordered)) return;
      observer.disconnect();
      resolve([verdict[0] === "Solved", (window.heard - window.ordered) / 1000]);
    });
    observer.observe(status, { subtree: true, childList: true, characterData: true });
  });
}

const [commands, site, browser] = await Promise.all([text(process.stdin), serveSite(), launch()]);
// Without a GPU, the page's animations would take a core from the workers.
const page = await browser.newPage({ reducedMotion: "reduce" });
await page.addInitScript(instrument, Number(process.argv[2]));
await page.goto(site.url);
await page.locator(".status.solved").waitFor();
const runs = [];
for (const command of commands.split("\n")) {
  runs.push(await page.evaluate(solve, command));
}
console.log(JSON.stringify(runs));
await browser.close();
site.close();
