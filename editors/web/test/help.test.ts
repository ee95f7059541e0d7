// "Help with my game": colours that are tapped in, the words that fit, hints, and the review.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInSight,
  click,
  follow,
  gameOf,
  guesses,
  leave,
  sees,
  seesRow,
  shoot,
  site,
  SMALL_PHONE,
  step,
  tab,
  type,
  visit,
} from "./player";

test("a player brings a game from elsewhere, on a phone", async (t) => {
  const page = await visit(site.address, SMALL_PHONE);
  const tap = async (row: number, ...columns: number[]) => {
    for (const column of columns)
      await page.locator(".row").nth(row).locator(".tile").nth(column).tap();
  };
  const askForBest = async () => {
    for (const said of ["words left", "letter's place", "gives the best guess"]) {
      await click(page, "Hint");
      await sees(page, "#message", said);
    }
    await click(page, "Hint");
  };

  await step(t, "tiles are tapped into their colours, and the likeliest words follow", async () => {
    await page.locator(".cm-line").first().waitFor();
    await click(page, "Help with my game");
    await sees(page, "#how", "tap its tiles");
    await type(page, "crane");
    await seesRow(page, "C grey, R grey, A grey, N grey, E grey");
    await tap(0, 1, 4, 4);
    await type(page, "\n");
    await sees(page, "#likeliest", /^\d+ words fit\. Likeliest today: [A-Z]{5} [\d.]+%/);
    assert.deepEqual(await guesses(page), ["CRANE, bybbg"]);
    await assertInSight(page, ".tile", ".key", "#likeliest");
    await shoot(page, "help");
  });

  await step(t, "a row that was entered too soon is corrected by a tap", async () => {
    await type(page, "moist\n");
    await sees(page, "#standing", "4 tries left");
    await tap(1, 1, 1);
    await sees(page, "#message", "Correcting row 2");
    assert.equal((await guesses(page))[1], "MOIST, bbbbb");
    await shoot(page, "correcting");
    await type(page, "\n");
    await sees(page, "#likeliest", "17 words fit");
    assert.deepEqual(await guesses(page), ["CRANE, bybbg", "MOIST, bgbbb"]);
  });

  await step(t, "a stray tap is cancelled, and an erased row is not lost", async () => {
    await tap(0, 0);
    await type(page, "<<<<<\n");
    await sees(page, "#message", "To remove the row");
    await type(page, "<");
    await tap(0, 0);
    await click(page, "Cancel");
    await seesRow(page, "C grey, R yellow, A grey, N grey, E green");
    await sees(page, "#likeliest", "17 words fit");
  });

  await step(t, "a row that is erased and typed again keeps its place", async () => {
    await tap(1, 0);
    await type(page, "<<<<<hoist1122\n");
    await seesRow(page, "H green, O green, I grey, S grey, T grey");
    await sees(page, ".cm-content", "HOIST");
    assert.deepEqual(await guesses(page), ["CRANE, bybbg", "HOIST, ggbbb"]);
    await tap(1, 0);
    await type(page, "<<<<<moist22\n");
    await sees(page, "#likeliest", "17 words fit");
  });

  await step(t, "the words that fit have today's chances", async () => {
    await tab(page, "Words that fit");
    await sees(page, "#words", /17 words, with the chance of each.*HORDE.*Real odds for puzzle/s);
    await shoot(page, "words");
    await tab(page, "Board");
  });

  await step(t, "the fourth hint types the best guess, and leaves it to Enter", async () => {
    await askForBest();
    await sees(page, "#message", /The best guess is [A-Z]{5}\. No guess is better/);
    const word = /[A-Z]{5}/.exec(await page.locator("#message").innerText())?.[0];
    await sees(page, ".pending", String(word));
    assert.equal((await guesses(page)).length, 2);
    await page.keyboard.press("Escape");
  });

  await step(t, "colours that cannot be are refused, and a repair plays the row", async () => {
    await type(page, "forge22335\n"); // E is yellow, where CRANE had it green
    await sees(page, "#message.error", "impossible");
    assert.equal((await guesses(page)).length, 2);
    await assertInSight(page, ".tile", ".key", "#message p", ".fix");
    await shoot(page, "repair");
    await click(page, /HORDE/);
    await type(page, "horde1122334455\n");
    await sees(page, "#standing", "Won in 4/6");
    assert.deepEqual((await guesses(page)).slice(2), ["FORGE, bggbg", "HORDE, ggggg"]);
  });

  await step(t, "the finished game has its review", async () => {
    await click(page, "See the review");
    await sees(page, "#review table", /skill.*luck.*CRANE.*HORDE.*Game/s);
    await sees(page, "#review", "The solver:");
    await shoot(page, "review");
  });

  await step(t, "a review of two boards has its scores in sight", async () => {
    await follow(page, gameOf('Boards("ELECT", "MOUSE")', '.guess("ELECT")', '.guess("MOUSE")'));
    await click(page, "See the review");
    await sees(page, "#review table", "luck");
    await assertInSight(page, "#review th:last-child");
    await shoot(page, "review-of-boards");
  });

  await step(t, "the likeliest words are those of all that fit", async () => {
    await follow(page, gameOf("Wordle()", '.guess("CRANE", "bbybb")', '.guess("SALTY", "bgbby")'));
    await sees(page, "#likeliest", "10 words fit");
    assert.doesNotMatch(await page.locator("#likeliest").innerText(), /YAHOO/);
  });

  await step(t, "repairs are counted, and outlast a hint", async () => {
    await follow(page, gameOf("Wordle()", '.guess("CRANE", "ybybb")', '.guess("SALTY", "bgbby")'));
    await sees(page, "#repairs", "5 changes");
    await shoot(page, "repairs");
    await click(page, "Hint");
    await sees(page, "#message", "0 likely");
    await click(page, /row 1's C was grey/);
    await sees(page, "#likeliest", "10 words fit");
  });

  await step(t, "a word that does not earn a hole's colours is told its own", async () => {
    await follow(page, gameOf('Wordle("ELECT")', '.guess("_____", "bybbb")'));
    await sees(page, "#standing", "to fill");
    await type(page, "crane\n");
    await sees(page, "#message", "CRANE scores 🟨⬜⬜⬜🟨, not ⬜🟨⬜⬜⬜");
  });

  await step(t, "a new game shows the line that the next guess will take", async () => {
    await click(page, "Help with my game");
    await sees(page, "#standing", "6 tries left");
    await page.evaluate("new Promise(requestAnimationFrame)");
    await assertInSight(page, ".ghost");
  });

  await step(t, "a search is cancelled, and delays no guess", async () => {
    await follow(page, gameOf('Wordle("ELECT", mode="hard")', '.guess("QAJAQ")'));
    await sees(page, "#standing", "5 tries left");
    await askForBest();
    await click(page, "Cancel");
    await sees(page, "#how", "Type a word");
    await click(page, "Hint"); // it now has a new worker to start as well
    await type(page, "mouse\n");
    await sees(page, "#standing", "4 tries left");
    assert.equal(await page.locator("#message").innerText(), "");
    await askForBest();
    await sees(page, "#message", "The best guess is");
  });
  await leave(page);
});
