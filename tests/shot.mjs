import { launch } from "./browser/support/chromium.mjs";
import { serveSite } from "./browser/support/site.mjs";
import { App } from "./browser/support/app.mjs";
import { execSync } from "node:child_process";
const [site, b] = await Promise.all([serveSite(), launch()]);
const link = execSync(`/tmp/tr/release/npieces convert --to link $(cat /tmp/e4)`, {shell:"bash"}).toString().trim().slice(1);
const page = await b.newPage({ viewport: { width: 1100, height: 720 }, serviceWorkers: "block" });
const app = new App(page, site.url);
await app.open(link + ".mode=play");
const seen = new Set(); let n = 0;
const hint = page.locator(".tools > button").last();
for (let i = 0; i < 60 && n < 8; i++) {
  if (!(await hint.count())) break;
  await hint.click(); await page.locator('button:text-is("Show me")').waitFor(); await hint.click(); await page.waitForTimeout(60);
  const t = await page.locator(".sentence").textContent();
  const kind = t.split(/[: ]/).slice(0, /^(Finned|With)/.test(t) ? 2 : 1).join() + /numbered|squeeze/.test(t);
  const isNew = !seen.has(kind) && !/^Only|^A /.test(t); seen.add(kind);
  if (isNew) await page.screenshot({ path: `/tmp/s${n++}.png` });
  while ((await hint.textContent()) === "Next") { await hint.click(); await page.waitForTimeout(30); if (isNew && n < 9) await page.screenshot({ path: `/tmp/s${n++}.png` }); }
  await hint.click();
}
console.log(n); await b.close(); site.close();
