// The search for the browsers. The scripts in .ci/install/ ask it too, so it needs no package.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

/** Where macOS keeps an application's program, for all users or for this one. */
const application = (name, program = name) =>
  ["/", homedir()].map((root) => join(root, "Applications", `${name}.app`, "Contents", "MacOS", program));

const CANDIDATES = {
  chromium: [
    // It has no browser window to set up for each test, which halves the run.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    ...application("Chromium"),
    ...application("Google Chrome"),
  ],
  // Ubuntu's `firefox` is a script that starts the snap, and geckodriver wants the program itself.
  firefox: ["firefox-esr", "/snap/firefox/current/usr/lib/firefox/firefox", "firefox", ...application("Firefox", "firefox")],
  geckodriver: ["geckodriver"],
  webkit: ["WebKitWebDriver"],
};

/** A program can be there and not start: a stub for a missing snap, or one that lacks a library. */
function starts(path) {
  const flag = path.endsWith("WebKitWebDriver") ? "--help" : "--version";
  return spawnSync(path, [flag], { stdio: "ignore" }).status === 0;
}

function pathsOf(candidate) {
  if (isAbsolute(candidate)) return [candidate];
  return process.env.PATH.split(delimiter).map((folder) => join(folder, candidate));
}

/** The path in the variable CHROMIUM, FIREFOX, GECKODRIVER or WEBKIT, or else the first that starts, if any. */
export function findProgram(name) {
  return process.env[name.toUpperCase()] || CANDIDATES[name].flatMap(pathsOf).filter(existsSync).find(starts);
}

export function requireProgram(name) {
  const path = findProgram(name);
  if (!path) throw new Error(`Found no ${name}. Install it, or set ${name.toUpperCase()} to its path.`);
  return path;
}
