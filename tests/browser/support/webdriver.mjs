// The machine's own Firefox and WebKit, through WebDriver: Playwright drives only its own patched builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { requireProgram } from "./programs.mjs";

/** For each engine: the command that starts its driver on a port, and what to ask that driver for. */
const ENGINES = {
  firefox: (port) => ({
    command: [requireProgram("geckodriver"), `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: requireProgram("firefox"), args: ["-headless"] } },
  }),
  // WebKitGTK has no headless mode.
  webkit: (port) => ({
    command: ["xvfb-run", "--auto-servernum", requireProgram("webkit"), `--port=${port}`],
    capabilities: {},
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Lends `use` a function that posts a WebDriver command to a browser of that engine. */
export async function withEngine(engine, use) {
  const port = await freePort();
  const { command, capabilities } = ENGINES[engine](port);
  // In a process group of its own, so that whatever it starts ends with it.
  const driver = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
  const call = async (method, path, body) => {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("GET", "/status")).toPass();
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 30_000 } };
    const session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    await use((path, body = {}) => call("POST", session + path, body)).finally(() => call("DELETE", session));
  } finally {
    process.kill(-driver.pid);
  }
}
