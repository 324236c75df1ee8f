import { readdir } from "node:fs/promises";
import { expect, test } from "./support/app.mjs";

test.use({ serviceWorkers: "allow" });

test("each mode links to its part of the manual, which stays out of the offline store", async ({ app, page, context }) => {
  await app.open();
  await page.evaluate(() => navigator.serviceWorker.ready);
  for (const [mode, title] of [["Solve", "Solve"], ["Watch", "Teach"], ["Play", "Play"]]) {
    await app.press(mode);
    await expect(page.locator("#app")).toHaveAttribute("data-mode", mode);
    const [manual] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Manual" }).click()]);
    await expect(manual.locator("main h1", { hasText: title })).toBeInViewport();
    await manual.close();
  }
  expect(await page.evaluate(async () => (await caches.keys()).join())).not.toContain("manual");
  expect(await page.evaluate(() => caches.match("manual/solve.html"))).toBeUndefined();
});

test("every page of docs/ is published, and every link in it leads somewhere", async ({ app, page }) => {
  const sources = await readdir(new URL("../../docs/", import.meta.url));
  const targets = new Set();
  const links = [];
  for (const source of sources.filter((name) => name.endsWith(".md") && name !== "SUMMARY.md")) {
    const address = `${app.url}manual/${source.replace(".md", ".html")}`;
    expect((await page.goto(address)).ok()).toBe(true);
    const ids = await page.locator("main [id]").evaluateAll((all) => all.map((it) => `#${it.id}`));
    for (const id of ["", ...ids]) targets.add(address + id);
    links.push(...(await page.locator("main a").evaluateAll((all) => all.map((it) => it.href))));
  }
  expect(links.filter((link) => link.startsWith(app.url) && !targets.has(link))).toEqual([]);
});
