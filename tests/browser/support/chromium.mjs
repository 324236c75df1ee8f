// The machine's own Chromium, or the one that .ci/install/chromium put on PATH.
import { chromium } from "@playwright/test";
import { requireProgram } from "./programs.mjs";

export const launchOptions = {
  executablePath: requireProgram("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

export const launch = () => chromium.launch(launchOptions);
