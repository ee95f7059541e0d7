// Plays the built site in real Chromium, from a sub-path on loopback. Screenshots go to screenshots/.
//
// Starting Python takes seconds, so the steps of a test share one page, and follow one another.

import assert from "node:assert/strict";
import { after, test, type TestContext } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import links from "../../../tests/released/links_v1.json";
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
  context.setDefaultTimeout(180_000); // it is reached only by a failure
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
const sourceIn = async (link: string) =>
  Object.values(await unpack(link.replace(/.*#/s, ""))).join();
const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const sees = (page: Page, where: string, hasText: string | RegExp) =>
  page.locator(where, { hasText }).first().waitFor();
const shoot = (page: Page, name: string) => page.screenshot({ path: `screenshots/${name}.png` });

async function choose(page: Page, title: string): Promise<void> {
  await click(page, /^Games$/);
  await page.locator("#menu .entry", { hasText: title }).first().click();
}

/** What a button puts on the clipboard. Its "Copied" is too brief for a slow machine to see. */
async function copied(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText("-"));
  await click(page, name);
  for (let tries = 0; tries < 600; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text !== "-") return text;
    await page.waitForTimeout(100);
  }
  assert.fail(`${name} copied nothing`);
}

async function makePuzzle(page: Page, word: string): Promise<string> {
  await page.getByLabel("The word").fill(word);
  await click(page, "Make the link");
  await page.locator("#sharing").waitFor();
  return page.locator("#link").inputValue();
}

// What version 1.2.0 has stored, which must open for ever: two links, whose word is KNOLL, and a game.
const PUZZLE = `#${links.sealed}`;
const RIDDLE = `#${links.riddle}`;
const SAVED = {
  name: "wordle_static.game.v1.1-2",
  value: String.raw`{"id":"1-2","title":"Saved","files":{"game.py":"from wordle_static import Wordle\nWordle('ELECT').guess('PLATE')\n"},"time":1798000000000,"untouched":false}`,
};

test("a first visit", async (t) => {
  const site = await serve();
  t.after(() => {
    site.stop();
  });
  const page = await visit(site.address, { serviceWorkers: "allow" });

  await step(t, "what is typed before Python has started gets its colours", async () => {
    await page.keyboard.type("XYLYL\n"); // never the target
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
    assert.doesNotMatch([word, await page.content(), await sourceIn(link)].join(), /knoll/i);
  });

  await step(t, "a riddle is composed, and gives its answer to whoever asks", async () => {
    await click(page, "Make a puzzle");
    await page.getByLabel("A riddle").check();
    const source = await sourceIn(await makePuzzle(page, "knoll"));
    assert.match(source, /(\.guess\("[A-Z]{5}", "[gyb]{5}"\)\s+){3}\.guess\("", "ggggg"\)/);
    await click(page, "Open it here");
    await sees(page, "#standing", "1 try left");
    await tab(page, "Words that fit");
    await page.locator(".spoiler").waitFor();
    assert.doesNotMatch(await page.content(), /knoll/i);
    await click(page, "Show the answer");
    await sees(page, ".words", "KNOLL");
  });

  await step(
    t,
    "a link leaves earlier work on the shelf, and a cut one changes nothing",
    async () => {
      await page.goto(await linkTo(site, { "other.py": "x = 1\n" }));
      await sees(page, "#standing", "There is no game in this file.");
      await page.keyboard.type("y");
      await sees(page, ".cm-content", "yx = 1");
      await choose(page, "Sealed game");
      await sees(page, ".cm-content", "XYLYL");
      await page.goto(site.address + PUZZLE.slice(0, -9));
      await sees(page, "#notice", "cut short");
      await sees(page, ".cm-content", "XYLYL");
    },
  );

  await step(t, "the game survives a reload, offline, and Z3 is there too", async () => {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    site.stop();
    await page.reload();
    await sees(page, "#standing", "5 tries left");
    await choose(page, "Helper");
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
    const ground = (where: string) =>
      page
        .locator(where)
        .first()
        .evaluate((each) => getComputedStyle(each).backgroundColor);
    assert.equal(
      await ground(".cm-tooltip-hover"),
      await ground("#code"),
      "it is as dark as the page",
    );
    await page.mouse.move(0, 0);
  });

  await step(t, "the first hint counts the words", async () => {
    await page.keyboard.press("Enter");
    await click(page, "Hint");
    await sees(page, "#message", /\d words? left/);
  });

  await step(t, "a link is only read: it runs nothing, and does not configure mypy", async () => {
    const markup = "<img src=x id=mark>";
    const files = {
      "game.py": `# coding: utf-16\n# mypy: ignore-errors\nfrom wordle_static import Wordle\n\nWordle("ELECT", words="${markup}")\n`,
      "pathspec.py": "raise SystemError\n", // mypy imports this name as it starts, so this step is its first
    };
    await page.goto(await linkTo(shared, files));
    await sees(page, "#standing", markup);
    await tab(page, "mypy");
    await sees(page, "#mypy", /./);
    assert.match(await page.locator("#mypy").innerText(), /game\.py:5: error: .*\[bad-setup\]/);
    assert.equal(await page.locator("#mark").count(), 0);
    await choose(page, "CRANE MOIST BLOND");
  });

  await step(t, "mypy runs with the plugin, and scores the game in types", async () => {
    await tab(page, "mypy");
    await sees(page, "#mypy", /game\.py:5: note: CRANE ⬜⬜⬜🟨⬜.*Success/s);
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
    assert.equal(
      await copied(page, "Copy result"),
      "Wordle 4/6\n\n⬜⬜⬜🟨⬜\n⬜🟨⬜⬜⬜\n⬜🟨🟩🟨⬜\n🟩🟩🟩🟩🟩",
    );
    const fresh = await sourceIn(await copied(page, "Copy with a link"));
    assert.match(fresh, /sealed\(.*\n *\.guess\(""\)\n\)/);
  });

  await step(t, "Z3 arrives for a hole, and fills it", async () => {
    const source =
      'from wordle_static import Wordle\n\ngame = Wordle("ELECT").guess("F____", "bggyg")\n';
    await page.goto(await linkTo(shared, { "game.py": source }));
    await click(page, "Fill in FLEET");
    await sees(page, ".inlay", "⬜🟩🟩🟨🟩");
  });

  await step(
    t,
    "a riddle keeps its answer from hovers and completions, and is solved",
    async () => {
      await page.goto(shared.address + RIDDLE);
      await page.locator("#how").getByText("Just one word fits").waitFor();
      await page.locator(".cm-content").getByText("board").hover();
      await sees(page, ".hover", "1 try left");
      assert.doesNotMatch(await page.content(), /knoll/i);
      await page.mouse.move(0, 0);
      await page.keyboard.type("KN");
      await page.getByRole("option").first().waitFor();
      assert.doesNotMatch(await page.getByRole("option").first().innerText(), /knoll/i);
      await page.keyboard.type("OWN\n");
      await sees(page, "#problems", "KNOWN is not the answer");
      for (const key of ["Backspace", "Backspace", "L", "L", "Enter"])
        await page.keyboard.press(key);
      await sees(page, "#standing", "Won in 4/4");
      assert.equal(await sourceIn(await copied(page, "Copy with a link")), await sourceIn(RIDDLE));
    },
  );

  await step(t, "a letter opens a guess in a game that has none open", async () => {
    await page.evaluate(({ name, value }) => {
      localStorage.setItem(name, value);
    }, SAVED);
    await choose(page, "Saved");
    await sees(page, "#standing", "5 tries left");
    await page.keyboard.type("ELECT");
    await sees(page, "#standing", "Won in 2/6");
  });

  await step(t, "the last hint searches for the best guess, and writes it", async () => {
    await choose(page, "Helper");
    for (const said of ["17 words left", "letter's place", "gives the best guess"]) {
      await click(page, "Hint");
      await sees(page, "#message", said);
    }
    await click(page, "Hint");
    await sees(page, ".cm-content", /guess\("(FORGE|GORGE|HORDE)"/);
  });

  await step(t, "every example opens with a board and no problem", async () => {
    const titles = await page.locator("#examples b").allTextContents();
    assert.ok(titles.includes("In types") && !titles.includes("In types target"));
    for (const title of titles) {
      await choose(page, title);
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
  assert.equal(await page.evaluate(() => scrollY), 0, "the keys are in reach without scrolling");
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    phone.viewport.width,
  );
  await shoot(page, "phone");
  await leave(page);
});
