// The machine's own Chromium, so that nothing has to download a browser.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = () => chromium.launch(launchOptions);
