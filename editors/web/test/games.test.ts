// The examples, puzzles for friends, and what the code's pane shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  choose,
  click,
  code,
  copied,
  follow,
  leave,
  PUZZLE,
  RIDDLE,
  sees,
  seesRow,
  shoot,
  site,
  sourceIn,
  step,
  tab,
  type,
  visit,
} from "./player";

async function makePuzzle(page: Page, word: string): Promise<string> {
  await page.getByLabel("The word").fill(word);
  await click(page, "Make the link");
  await page.locator("#sharing").waitFor();
  return page.locator("#link").inputValue();
}

/** Play the best guess until the game is over. */
async function playOut(page: Page): Promise<void> {
  await page.locator("#hint").waitFor();
  while (await page.locator("#hint").isVisible()) {
    const before = await code(page);
    for (const said of [
      "gives a letter.",
      "letter's place",
      "gives the best guess",
      "best guess is",
    ]) {
      await click(page, "Hint");
      await sees(page, "#message", said);
    }
    await type(page, "\n");
    await page.locator("#message:empty").waitFor({ state: "attached" });
    assert.notEqual(await code(page), before);
  }
}

test("every example can be played to its end", async (t) => {
  const page = await visit(site.address, { colorScheme: "dark" });
  await sees(page, "#standing", "6 tries left");
  await click(page, /^Games$/);
  const titles = await page.locator("#examples b").allTextContents();
  await page.keyboard.press("Escape");
  const unlikely = "xylyl qajaq immix zoppo fuffy yukky cwtch grrrl jugum ".replaceAll(" ", "\n");
  const keys: Record<string, string> = {
    Dordle: unlikely,
    Fibble: unlikely,
    Holes: "penny\nfleet\n",
    "In types": "heave\n",
    "My game in hard mode": "crane1122334455\n",
  };
  assert.equal(titles.length, 9);
  for (const title of titles) {
    await step(t, title, async () => {
      await choose(page, new RegExp(`^${title}`));
      await sees(page, "#standing", /ngoing|to fill/);
      await shoot(page, `example-${title}`);
      await (keys[title] ? type(page, keys[title]) : playOut(page));
      await sees(page, "#standing", /won in|lost/i);
      await page.locator("#result").waitFor();
      assert.deepEqual(await page.locator("#problems li").allTextContents(), []);
    });
  }

  await step(t, "on two boards, a key has the colour of each", async () => {
    await follow(page, {
      "game.py": 'from wordle_static import Boards\nBoards("ELECT", "MOUSE")\n',
    });
    await type(page, "plate\n");
    await page.getByRole("button", { name: "L, green, grey" }).waitFor();
    await shoot(page, "two-boards");
  });
  await leave(page);
});

test("puzzles are made, and a friend plays them", async (t) => {
  const page = await visit(site.address + PUZZLE);
  const heavy: string[] = [];
  page.context().on("request", (request) => {
    heavy.push(...(/\/(z3|mypy)-/.exec(request.url())?.slice(1) ?? []));
  });

  await step(
    t,
    "each guess gets its colours, in the code, on the board and on the keys",
    async () => {
      await type(page, "crane\nmoist\nblond\n");
      await seesRow(page, "B grey, L yellow, O green, N yellow, D grey");
      const inlays = await page.locator(".inlay").allTextContents();
      assert.deepEqual(inlays, ["⬜⬜⬜🟨⬜", "⬜🟨⬜⬜⬜", "⬜🟨🟩🟨⬜"]);
      await page.getByRole("button", { name: "N, yellow" }).waitFor();
      assert.deepEqual(heavy, []);
    },
  );

  await step(t, "a hover shows the board", async () => {
    await page.locator(".cm-content").getByText("board").hover();
    await sees(page, ".hover", "BLOND ⬜🟨🟩🟨⬜");
    await page.mouse.move(0, 0);
  });

  await step(t, "a link is only read: it runs nothing, and does not configure mypy", async () => {
    const markup = "<img src=x id=mark>";
    await follow(page, {
      "game.py": `# coding: utf-16\n# mypy: ignore-errors\nfrom wordle_static import Wordle\n\nWordle("ELECT", words="${markup}")\n`,
      "pathspec.py": "raise SystemError\n", // mypy imports this name as it starts, so this step is its first
    });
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
  });

  await step(t, "the win has its share text, and a link to the same puzzle", async () => {
    await type(page, "knoll\n");
    await sees(page, "#standing", "Won in 4/6");
    await shoot(page, "won");
    assert.equal(
      await copied(page, "Copy result"),
      "Wordle 4/6\n\n⬜⬜⬜🟨⬜\n⬜🟨⬜⬜⬜\n⬜🟨🟩🟨⬜\n🟩🟩🟩🟩🟩",
    );
    assert.match(await sourceIn(await copied(page, "Copy with a link")), /sealed\(.*\n\)/);
  });

  await step(t, "while the code is edited, a word is completed", async () => {
    await follow(page, { "game.py": 'from wordle_static import Wordle\nWordle("KNOLL")' });
    await click(page, "Edit code");
    await page.keyboard.press("Control+End");
    await page.keyboard.type('.guess("KNO');
    await page.getByRole("option", { name: "KNOLL" }).click();
    await sees(page, "#standing", "Won in 1/6");
  });

  await step(t, "Z3 arrives for a hole, and fills it", async () => {
    const source =
      'from wordle_static import Wordle\n\ngame = Wordle("ELECT").guess("F____", "bggyg")\n';
    await follow(page, { "game.py": source });
    await click(page, "Fill in FLEET");
    await sees(page, ".inlay", "⬜🟩🟩🟨🟩");
  });

  await step(t, "a riddle keeps its answer, and is shared as a riddle", async () => {
    await follow(page, RIDDLE);
    await page.locator("#how").getByText("Just one word fits").waitFor();
    await type(page, "known\n");
    await sees(page, "#message", "KNOWN is not the answer");
    assert.doesNotMatch(await page.content(), /knoll/i);
    await type(page, "<<ll\n");
    const shared = await copied(page, "Copy with a link");
    assert.match(shared, /^A Wordle riddle, solved\n/);
    assert.equal(await sourceIn(shared), (await sourceIn(RIDDLE)).replace(/.*"ggggg"\)\n/, ""));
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
    assert.match(source, /(\.guess\("[A-Z]{5}", "[gyb]{5}"\)\s+){3}\)/);
    await click(page, "Open it here");
    await sees(page, "#standing", "1 try left");
    await tab(page, "Words that fit");
    await page.locator(".spoiler").waitFor();
    assert.doesNotMatch(await page.content(), /knoll/i);
    await click(page, "Show the answer");
    await sees(page, ".words", "KNOLL");
  });
  await leave(page);
});
