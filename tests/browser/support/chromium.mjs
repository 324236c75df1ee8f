// The machine's own Chromium, so that nothing has to download a browser.
import { chromium } from "@playwright/test";
import { findProgram } from "./programs.mjs";

export const launchOptions = {
  executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = () => chromium.launch(launchOptions);
