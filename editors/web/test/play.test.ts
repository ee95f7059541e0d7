// Plays the built site in real Chromium, from a sub-path on loopback. Screenshots go to screenshots/.
//
// Starting Python takes seconds, so the steps of a test share one page, and follow one another.

import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { type Files, pack, unpack } from "../src/link";
import { launch } from "../tools/browser";
import { serve, type Site } from "../tools/site";

const [browser, shared] = await Promise.all([launch(), serve()]);
const complaints: string[] = [];

after(async () => {
  await browser.close();
  shared.stop();
});

/** A page in a fresh profile. An uncaught error, or a request to any other place, is a complaint. */
async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.T ?? 120_000)); // it is reached only by a failure
  context.on("weberror", (error) => complaints.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (!request.url().startsWith(address.replace(/#.*/, ""))) complaints.push(request.url());
  });
  const page = await context.newPage();
  await page.goto(address);
  await page.locator(".cm-line").first().waitFor();
  return page;
}

async function leave(page: Page): Promise<void> {
  await page.context().close();
  assert.deepEqual(complaints.splice(0), []);
}

/** A step that fails ends its test, since the later ones would only wait for their timeouts. */
async function step(t: TestContext, name: string, run: () => Promise<void>): Promise<void> {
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

const linkTo = async (site: Site, files: Files) => `${site.address}#${await pack(files)}`;
const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const sees = (page: Page, where: string, hasText: string | RegExp) =>
  page.locator(where, { hasText }).first().waitFor();
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const shoot = (page: Page, name: string) => page.screenshot({ path: `screenshots/${name}.png` });

async function example(page: Page, title: string): Promise<void> {
  await click(page, /^Games$/);
  await page.locator("#menu .entry", { hasText: title }).first().click();
}

async function makePuzzle(page: Page, word: string): Promise<string> {
  await page.getByLabel("The word").fill(word);
  await click(page, "Make the link");
  await page.locator("#sharing").waitFor();
  return page.locator("#link").inputValue();
}

/** The `#` part of a link, as the first version of the page made it. Its word is KNOLL. */
const PUZZLE =
  "#v1.eJwljkELgkAQhf_KMCeDWspugYekiKCDICLBQGy5irDuyu5qiPjf29bHHB4fM2_ejHUrhcUTzNjwTrB-8h5rozv4alNJ8bKOu_YDbddr46AMkBSp_zokEJECr5UzK7gUVUQ4HthV5tYUTt76YSzTNCsawm1ItQmhmtwu3sdHws2awJpBWOtPA_FzuefZ4_z0P0Kzt-amIoXL8gOtzDuN";

test("a first visit", async (t) => {
  const site = await serve();
  t.after(() => {
    site.stop();
  });
  const page = await visit(site.address, { serviceWorkers: "allow" });

  await step(t, "what is typed before Python has started gets its colours", async () => {
    await page.keyboard.type("FUZZY\n");
    await page.locator(".inlay .marks").waitFor();
    await sees(page, "#standing", "5 tries left");
    assert.equal(await page.locator("#problems li").count(), 0);
  });

  await step(t, "a puzzle is made, and its word is nowhere in plain", async () => {
    await click(page, "Make a puzzle");
    await page.getByLabel("The word").fill("abc");
    await click(page, "Make the link");
    await sees(page, "#order-status", "is not a word of 5 letters");
    const link = await makePuzzle(page, "knoll");
    await click(page, "Open it here");
    await sees(page, "#standing", "6 tries left");
    const word = await page.getByLabel("The word").inputValue();
    const all = [
      link,
      word,
      await page.content(),
      JSON.stringify(await unpack(new URL(link).hash.slice(1))),
    ];
    assert.doesNotMatch(all.join(), /knoll/i);
  });

  await step(
    t,
    "a link leaves earlier work on the shelf, and a cut one changes nothing",
    async () => {
      await page.goto(await linkTo(site, { "other.py": "x = 1\n" }));
      await sees(page, "#standing", "There is no game in this file.");
      await example(page, "Sealed game");
      await sees(page, ".cm-content", "FUZZY");
      await page.goto(site.address + PUZZLE.slice(0, -9));
      await sees(page, "#notice", "cut short");
      await sees(page, ".cm-content", "FUZZY");
    },
  );

  await step(t, "the game survives a reload, offline, and Z3 is there too", async () => {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    site.stop();
    await page.reload();
    await sees(page, "#standing", "5 tries left");
    await example(page, "Helper");
    await tab(page, "Words that fit");
    await sees(page, ".words", "FORGE GORGE HORDE ROGUE ROUGE");
  });
  await leave(page);
});

test("a friend opens the link in a fresh profile", async (t) => {
  const page = await visit(shared.address + PUZZLE, { colorScheme: "dark" });
  const heavy: string[] = [];
  page
    .context()
    .on("request", (request) =>
      heavy.push(...(/\/(z3|mypy)-/.exec(request.url())?.slice(1) ?? [])),
    );

  await step(
    t,
    "each guess gets its colours, in the editor, on the board and on the keys",
    async () => {
      await page.keyboard.type("CRANE\nMOIST\n");
      await page.getByRole("img", { name: "M grey, O yellow, I grey, S grey, T grey" }).waitFor();
      assert.deepEqual(await page.locator(".inlay").allTextContents(), [
        "⬜⬜⬜🟨⬜",
        "⬜🟨⬜⬜⬜",
      ]);
      await page.getByRole("button", { name: "N, yellow" }).waitFor();
      assert.deepEqual(heavy, []);
    },
  );

  await step(t, "an error is fixed by keyboard alone", async () => {
    await page.keyboard.type("BLODN");
    await sees(page, "#problems", "BLODN is not in the word list");
    await page.keyboard.press("Control+.");
    await sees(page, ".fix:focus", "BLOND");
    await page.keyboard.press("Enter");
    await sees(page, "#standing", "3 tries left");
  });

  await step(t, "a hover shows the board", async () => {
    await page.locator(".cm-content").getByText("board").hover();
    await sees(page, ".hover", "BLOND ⬜🟨🟩🟨⬜");
    await page.mouse.move(0, 0);
  });

  await step(t, "hints climb as far as they can without the search", async () => {
    await page.keyboard.press("Enter");
    await click(page, "Hint");
    await sees(page, "#message", /\d words? left/);
  });

  await step(t, "mypy runs with the plugin, and scores the game in types", async () => {
    await tab(page, "mypy");
    await sees(page, "#mypy", "game.py:5: note: CRANE ⬜⬜⬜🟨⬜");
    await sees(page, "#mypy", /Row\[Literal\['BLOND'\], Literal\['⬜🟨🟩🟨⬜'\]\]/);
    assert.doesNotMatch(await page.content(), /knoll/i);
    await shoot(page, "mypy");
    await tab(page, "Board");
  });

  await step(t, "a completion wins the game, which gives its share text", async () => {
    await page.locator(".cm-content").focus();
    await page.keyboard.type("KNO");
    await page.getByRole("option", { name: "KNOLL" }).click();
    await sees(page, "#standing", "Won in 4/6");
    await shoot(page, "won");
    await click(page, "Copy result");
    await sees(page, "#copy-result", "Copied");
    assert.equal(
      await clipboard(page),
      "Wordle 4/6\n\n⬜⬜⬜🟨⬜\n⬜🟨⬜⬜⬜\n⬜🟨🟩🟨⬜\n🟩🟩🟩🟩🟩",
    );
    await click(page, "Copy with a link");
    await sees(page, "#challenge", "Copied");
    const [fresh] = Object.values(await unpack((await clipboard(page)).replace(/.*#/s, "")));
    assert.match(fresh ?? "", /sealed\(.*\n *\.guess\(""\)\n\)/);
  });

  await step(t, "a link is only read: it runs nothing, and does not configure mypy", async () => {
    const markup = "<img src=x id=mark>";
    const files = {
      "game.py": `# mypy: ignore-errors\nimport csv\nfrom wordle_static import Wordle\n\nWordle("ELECT", words="${markup}")\n`,
      "csv.py": "raise SystemExit\n",
      "mypy.py": "raise SystemExit\n",
    };
    await page.goto(await linkTo(shared, files));
    await sees(page, "#standing", markup);
    await tab(page, "mypy");
    await sees(page, "#mypy", /game\.py:5: error: .*\[bad-setup\]/);
    assert.equal(await page.locator("#mark").count(), 0);
  });

  await step(t, "Z3 arrives for a hole, and fills it", async () => {
    const source =
      'from wordle_static import Wordle\n\ngame = Wordle("ELECT").guess("F____", "bggyg")\n';
    await page.goto(await linkTo(shared, { "game.py": source }));
    await click(page, "Fill in FLEET");
    await sees(page, ".inlay", "⬜🟩🟩🟨🟩");
  });

  await step(t, "the last hint says where the best guess is to be had", async () => {
    await example(page, "Helper");
    for (const said of [
      "17 words left",
      "letter's place",
      "gives the best guess",
      "solve --best",
    ]) {
      await click(page, "Hint");
      await sees(page, "#message", said);
    }
  });

  await step(t, "every example opens with a board and no problem", async () => {
    const titles = await page.locator("#examples b").allTextContents();
    assert.ok(titles.includes("In types") && !titles.includes("In types target"));
    for (const title of titles) {
      await example(page, title);
      await sees(page, "#standing", /ngoing|on in|to fill/);
      assert.equal(await page.locator("#problems li").count(), 0, title);
    }
  });
  await leave(page);
});

test("on a phone, a failed load is tried again, and the keys on the screen play", async () => {
  shared.missing = /\.wasm$/;
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
  const page = await visit(shared.address + PUZZLE, phone);
  await sees(page, "#progress", "Python is not running");
  shared.missing = undefined;
  await click(page, "Try again");
  await page.locator("#progress progress").waitFor();
  for (const key of [..."BLONX".split(""), "Backspace", "D", "Enter", "K", "N"]) {
    await page
      .locator("#keyboard")
      .getByRole("button", { name: new RegExp(`^${key}\\b`) })
      .tap();
  }
  await page.getByRole("img", { name: "B grey, L yellow, O green, N yellow, D grey" }).waitFor();
  await page.getByRole("img", { name: "K, N" }).waitFor();
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    phone.viewport.width,
  );
  await shoot(page, "phone");
  await leave(page);
});
