// The fixtures of every browser test: the site, and the page as a visitor meets it.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.mjs";

/** Opens the fold that a control is in, if it is in a closed one. */
async function unfold(control) {
  await control.evaluate((it) => it.closest("details:not([open])")?.querySelector("summary").click());
  return control;
}

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.command = page.getByLabel("Command");
    this.size = page.getByLabel("Board size N");
    this.followUp = page.locator(".follow-up");
    this.count = page.locator(".count");
    this.canvas = page.locator("canvas");
    this.notice = page.locator(".notice");
    this.dialog = page.getByRole("dialog");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + (fragment && `#${fragment}`));
    await this.status.waitFor();
  }

  cell(row, column) {
    return this.page.locator(`[role=gridcell][aria-label^="Row ${row}, column ${column}:"]`);
  }

  // By its words alone: finding by role is slow among 4,096 cells.
  button(name) {
    const within = this.page.locator("body:not(:has(dialog)), dialog");
    return unfold(within.locator(`button:text-is("${name}"), button[aria-label="${name}"]`));
  }

  async press(name) {
    await (await this.button(name)).click();
  }

  async type(command) {
    await (await unfold(this.command)).fill(command);
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async choose(name, content) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Presses Save file in the Export dialog, and resolves to the file. */
  async save(notation) {
    await this.press(notation);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save file")]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Resolves to the link, as Share copies it. */
  async copyLink() {
    await this.press("Share");
    await this.press("Copy link");
    await expect(await this.button("Copied")).toBeVisible();
    await this.page.keyboard.press("Escape");
    return this.clipboard();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async expectBoard(command) {
    await expect(this.command).toHaveValue(command);
  }

  /** It polls, because the page may draw a moment after it has taken a key or a click. */
  async expectSolution(columns) {
    await expect.poll(() => this.solution()).toEqual(columns);
  }

  /** Waits for a solution, and resolves to the column of each piece. */
  async solution() {
    await expect(this.status).toHaveText(/^Solved/);
    const pieces = this.page.locator('[role=gridcell]:is([aria-label$="queen"], [aria-label$="rook"])');
    return pieces.evaluateAll((cells) => cells.map((cell) => Number(cell.ariaColIndex)));
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  // Every test also checks that nothing is thrown or breaks the security policy, and nothing is asked of another address.
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => error.message.includes("staged") || faults.push(error.message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && faults.push(message.text()));
    const isOurs = (url) => url.startsWith(site.url) || url.startsWith("blob:");
    page.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
