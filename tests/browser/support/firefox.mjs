// The machine's own Firefox, through geckodriver: Playwright drives only its own patched build.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { requireProgram } from "./programs.mjs";

async function addressOf(driver) {
  for await (const line of createInterface(driver.stdout)) {
    const [, address] = /Listening on (\S+)/.exec(line) ?? [];
    if (address) return `http://${address}`;
  }
  throw new Error("geckodriver did not start.");
}

/** Lends `use` a function that posts a WebDriver command to a headless Firefox. */
export async function withFirefox(use) {
  const binary = requireProgram("firefox");
  const driver = spawn(requireProgram("geckodriver"), ["--port=0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const address = await addressOf(driver);
    driver.stdout.resume();
    const headers = { "content-type": "application/json" };
    const call = async (method, path, body) => {
      const { value } = await (await fetch(address + path, { method, headers, body: JSON.stringify(body) })).json();
      if (value?.error) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    const alwaysMatch = { "moz:firefoxOptions": { binary, args: ["-headless"] }, timeouts: { implicit: 30_000 } };
    const session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await use((path, body = {}) => call("POST", session + path, body)).finally(() => call("DELETE", session));
  } finally {
    driver.kill();
  }
}
