// What a player does to the built site in real Chromium. Screenshots go to screenshots/.
//
// Starting Python takes seconds, so the steps of a test share one page, and follow one another.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import links from "../../../tests/released/links_v1.json";
import { type Files, pack, unpack } from "../src/link";
import { launch } from "../tools/browser";
import { serve } from "../tools/site";

export const [browser, site] = await Promise.all([launch(), serve()]);
/** A failure alone reaches it. */
export const TIMEOUT = Number(process.env.TIMEOUT ?? 180_000);
/** Links of version 1, whose word is KNOLL. */
export const [PUZZLE, RIDDLE] = [`#${links.sealed}`, `#${links.riddle}`];
export const SMALL_PHONE = {
  viewport: { width: 375, height: 553 },
  isMobile: true,
  hasTouch: true,
};
const complaints: string[] = [];

after(async () => {
  await browser.close();
  site.stop();
});

/** A page in a fresh profile. An uncaught error, or a request to any other place, is a complaint. */
export async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 635 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(TIMEOUT);
  context.on("weberror", (error) => complaints.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (!request.url().startsWith(address.replace(/#.*/, ""))) complaints.push(request.url());
  });
  const page = await context.newPage();
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return page;
}

export async function leave(page: Page): Promise<void> {
  await page.context().close();
  assert.deepEqual(complaints.splice(0), []);
}

/** A step that fails ends its test, since the later ones would only wait for their timeouts. */
export async function step(t: TestContext, name: string, run: () => Promise<void>): Promise<void> {
  const done = [];
  await t.test(name, async () => {
    await run().catch(async (error: unknown) => {
      await browser.contexts().at(-1)?.pages()[0]?.screenshot({ path: "screenshots/failure.png" });
      throw error;
    });
    done.push(name);
  });
  assert.ok(done.length, `failed: ${name}`);
}

export const click = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().click();
export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const sees = (page: Page, where: string, hasText: string | RegExp) =>
  page.locator(where, { hasText }).first().waitFor();
export const seesRow = (page: Page, label: string) =>
  page.locator(`.row[aria-label="${label}"]`).first().waitFor();
export const shoot = (page: Page, name: string) =>
  page.screenshot({ path: `screenshots/${name}.png` });
export const sourceIn = async (link: string) =>
  Object.values(await unpack(link.replace(/.*#/s, ""))).join();

/** A file whose game begins with this call, and has a call to a line. */
export function gameOf(...calls: string[]): Files {
  const chain = calls.map((call) => `    ${call}\n`).join("");
  const kind = calls[0]?.match(/\w+/);
  return { "game.py": `from wordle_static import ${String(kind)}\n\ngame = (\n${chain})\n` };
}

/** Follow a link from a page that is open, and wait for its game to take the last one's place. */
export async function follow(page: Page, link: Files | string): Promise<void> {
  const fragment = typeof link === "string" ? link : `#${await pack(link)}`;
  await page.goto(page.url().replace(/#.*/, "") + fragment);
  await page.waitForFunction(() => !location.hash);
}

/** The open file, as a reload would find it. */
export function code(page: Page): Promise<string> {
  return page.evaluate(
    "Object.values(JSON.parse(sessionStorage[location.pathname]).game.files)[0]",
  );
}

export async function guesses(page: Page): Promise<string[]> {
  return Array.from((await code(page)).matchAll(/\.guess\((.*?)\)/g), ([, given = ""]) =>
    given.replaceAll('"', ""),
  );
}

/** Type as a player does. `<` is Backspace. */
export async function type(page: Page, keys: string): Promise<void> {
  await page.locator(".key").first().waitFor({ state: "attached" });
  for (const key of keys)
    await page.keyboard.press({ "<": "Backspace", "\n": "Enter" }[key] ?? key);
}

export async function choose(page: Page, title: string | RegExp): Promise<void> {
  await click(page, /^Games$/);
  await page.locator("#menu .entry", { hasText: title }).first().click();
}

/** What a button puts on the clipboard. Its "Copied" is too brief for a slow machine to see. */
export async function copied(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText("-"));
  await click(page, name);
  for (let tries = 0; tries < 600; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text !== "-") return text;
    await page.waitForTimeout(100);
  }
  assert.fail(`${name} copied nothing`);
}

/** Each of these is whole on the screen as it is, with nothing over it. */
export async function assertInSight(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const covered = await page.locator(selector).evaluateAll((all) =>
      all.map((each) => {
        const { left, top, bottom, width } = each.getBoundingClientRect();
        const hits = [top + 2, bottom - 2].map((y) =>
          document.elementFromPoint(left + width / 2, y),
        );
        return hits.some((hit) => !each.contains(hit));
      }),
    );
    assert.ok(covered.length && !covered.includes(true), `${selector} is not in sight`);
  }
  assert.equal(await page.evaluate("scrollX + scrollY"), 0);
}
