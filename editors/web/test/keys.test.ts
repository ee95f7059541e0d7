// No key or click breaks a game, and all of it fits a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInSight,
  click,
  code,
  follow,
  gameOf,
  guesses,
  leave,
  PUZZLE,
  sees,
  seesRow,
  shoot,
  site,
  SMALL_PHONE,
  step,
  type,
  visit,
} from "./player";

test("keys act on the pending guess", async (t) => {
  const page = await visit(site.address + PUZZLE);

  await step(t, "Backspace after Enter harms nothing, even before Python has started", async () => {
    await type(page, "crane\n<moist\n");
    await sees(page, "#standing", "4 tries left");
    assert.deepEqual(await guesses(page), ["CRANE", "MOIST"]);
  });

  await step(t, "a screen reader hears the row's colours", async () => {
    const said = await page.locator("#announced[role=status]").textContent();
    assert.equal(said, "M grey, O yellow, I grey, S grey, T grey. Ongoing, 4 tries left");
  });

  await step(t, "a click in the code, or below it, leaves the keys with the board", async () => {
    const before = await code(page);
    await page.locator(".cm-line", { hasText: "MOIST" }).click();
    await type(page, "bl");
    await page.mouse.click(400, 560);
    await type(page, "on");
    await seesRow(page, "B, L, O, N");
    await sees(page, ".ghost", '.guess("BLON")');
    assert.equal(await code(page), before);
  });

  await step(t, "Backspace and Enter still work after a click on Hint", async () => {
    await click(page, "Hint");
    await sees(page, "#message", /\d words left/);
    await type(page, "<nd\n");
    await sees(page, "#standing", "3 tries left");
  });

  await step(t, "a typo with a quick Enter costs nothing, and Backspace reaches it", async () => {
    await type(page, "mosit\n<<<und\n");
    await sees(page, "#standing", "2 tries left");
    assert.deepEqual((await guesses(page)).slice(3), ["MOUND"]);
  });

  await step(t, "a reload keeps the letters so far", async () => {
    await type(page, "so");
    await seesRow(page, "S, O");
    await page.reload();
    await type(page, "und\n");
    await sees(page, "#standing", "1 try left");
  });

  await step(t, "an error and its fix are in sight, and the keyboard alone takes it", async () => {
    await type(page, "knowl\n");
    await sees(page, "#message", "KNOWL is not in the word list");
    await assertInSight(page, ".tile", ".key", "#message p", ".fix", ".ghost");
    await shoot(page, "laptop");
    await page.keyboard.press("Control+.");
    await type(page, "\n");
    await seesRow(page, "K, N, O, L, L");
  });

  await step(t, "a slip in the last row loses nothing, and a letter undoes no win", async () => {
    await type(page, "<<wn<<ll\nx\n");
    await sees(page, "#standing", "Won in 6/6");
    await page.reload();
    await sees(page, "#standing", "Won in 6/6");
    assert.equal((await guesses(page)).length, 6);
  });

  await step(t, "an illegal guess in hard mode gets no colours and takes no try", async () => {
    await follow(page, gameOf('Wordle("KNOLL", mode="hard")', '.guess("ALLEY")'));
    await type(page, "crane\n");
    await sees(page, "#message.error", "L");
    await seesRow(page, "C, R, A, N, E");
    await type(page, "<<<<<knoll\n");
    await sees(page, "#share-text", "Wordle 2/6*");
  });

  await step(t, "from the keyboard, Enter plays the word that the last hint typed", async () => {
    await follow(page, gameOf('Wordle("ELECT")', '.guess("PLATE")', '.guess("FLEET")'));
    await page.locator("#hint").waitFor();
    await page.locator("#hint").focus();
    for (const said of ["a letter.", "letter's place", "gives the best guess", "best guess is"]) {
      await type(page, "\n");
      await sees(page, "#message", said);
    }
    await type(page, "\n");
    await sees(page, "#standing", "Won in 3/6");
  });

  await step(t, "the game that was clicked is still the one after a reload", async () => {
    const text = 'from wordle_static import Wordle\na = Wordle("ELECT")\nb = Wordle("KNOLL")\n';
    await follow(page, { "game.py": text });
    await page.locator(".cm-line", { hasText: "ELECT" }).click();
    await type(page, "elect");
    await seesRow(page, "E, L, E, C, T");
    await page.reload();
    await type(page, "\n");
    await sees(page, "#standing", "Won in 1/6");
  });

  await step(t, "the code is one step from being edited, and one from being left", async () => {
    await follow(page, gameOf('Wordle("ELECT")', '.guess("PLATE")'));
    await click(page, "Edit code");
    await page.locator(".cm-content").getByText('"PLATE"').dblclick();
    await page.keyboard.type("CLOVE");
    await seesRow(page, "C yellow, L green, O grey, V grey, E yellow");
    await page.keyboard.press("Escape"); // this one may only close the completions
    await page.keyboard.press("Escape");
    await type(page, "elect\n");
    await sees(page, "#standing", "Won in 2/6");
  });
  await leave(page);
});

test("on a small phone, the keys on the screen play and nothing scrolls", async () => {
  const page = await visit(site.address + PUZZLE, SMALL_PHONE);
  const tap = async (...keys: string[]) => {
    for (const key of keys) await page.locator(`.key[value=${key}]`).tap();
  };
  await tap(..."BLONX".split(""), "Backspace", "D", "Enter", ..."KNOWL".split(""), "Enter");
  await seesRow(page, "B grey, L yellow, O green, N yellow, D grey");
  await sees(page, "#message", "not in the word list");
  for (const viewport of [{ width: 390, height: 664 }, SMALL_PHONE.viewport]) {
    await page.setViewportSize(viewport);
    await assertInSight(
      page,
      "nav button",
      "#edit",
      ".ghost",
      ".tile",
      ".key",
      "#message p",
      ".fix",
    );
  }
  await shoot(page, "phone");
  await page.getByRole("button", { name: "Change to KNOLL" }).tap();
  await tap("Enter");
  await sees(page, "#standing", "Won in 2/6");
  await assertInSight(page, ".tile", "#result button");
  await shoot(page, "phone-won");
  await leave(page);
});

test("random keys and clicks leave the file a valid game", async () => {
  let seed = 36;
  const below = (n: number) => (seed = (seed * 48271) % 0x7fffffff) % n;
  const pick = (...all: string[]) => all[below(all.length)] ?? "";
  const WORDS = ["crane", "moist", "knoll", "alley", "skill", "mosit", "blond"];
  const KEYS = "a k z 1 3 5 . ( ' Space Enter Backspace Delete Escape Home ArrowLeft Control+z";
  const page = await visit(site.address + PUZZLE);
  let played = 0;
  for (const start of ['Wordle("KNOLL")', 'Wordle("KNOLL", mode="hard")', "Wordle()"]) {
    await follow(page, gameOf(start));
    for (let action = 0; action < 120; action++) {
      const kind = below(10);
      if (kind < 2) await type(page, `${"<".repeat(5 * below(2))}${pick(...WORDS)}\n`);
      else if (kind < 7) await page.keyboard.press(pick(...KEYS.split(" ")));
      else {
        // Anywhere but on the controls that are meant to leave the game, or to edit its code.
        const [x, y] = [below(1366), below(635)];
        const isMeant = `document.elementFromPoint(${String([x, y])})?.closest("nav, a, .bar")`;
        if (!(await page.evaluate(`Boolean(${isMeant})`))) await page.mouse.click(x, y);
      }
      const shape =
        /^from wordle_static import Wordle\n\ngame = \(\n.*\n( {4}\.guess\("[A-Z]{5}"(, "[gyb]{5}")?\)\n){0,6}\)\n$/;
      assert.match(await code(page), shape);
    }
    await page.reload();
    await page.locator("#standing:not(:empty)").waitFor({ state: "attached" });
    await page.getByRole("tab", { name: "Words that fit" }).click();
    await page.locator("#words[aria-busy=false]").waitFor();
    assert.deepEqual(await page.locator("#problems li").allTextContents(), []);
    played += (await guesses(page)).length;
  }
  assert.ok(played >= 6, `only ${String(played)} guesses were played`);
  await leave(page);
});
