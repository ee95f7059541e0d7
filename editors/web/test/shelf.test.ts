// No saved guess is lost, with any number of tabs, and what version 1 stored opens whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import {
  choose,
  click,
  follow,
  guesses,
  leave,
  PUZZLE,
  sees,
  site,
  step,
  type,
  visit,
} from "./player";

const KEY = "wordle_static.game.v1.";
/** As release 1.2.0 stored them: a plain game, and two that were left in the midst of a guess. */
const SAVED = [
  String.raw`{"id":"1-2","title":"Saved","files":{"game.py":"from wordle_static import Wordle\nWordle('ELECT').guess('PLATE')\n"},"time":1798000000000,"untouched":false}`,
  String.raw`{"id":"1-3","title":"Half typed","files":{"game.py":"from wordle_static import Wordle\nWordle('ELECT').guess('PLATE').guess(\"mo\")\n"},"time":1798000000001,"untouched":false}`,
  String.raw`{"id":"1-4","title":"Half copied","files":{"game.py":"from wordle_static import Wordle\nWordle().guess('PLATE', 'bgbyy').guess(\"crane\", \"\")\n"},"time":1798000000002,"untouched":false}`,
];

const shelved = (page: Page) => page.evaluate<string[]>("Object.values(localStorage)");

test("saved games", async (t) => {
  const page = await visit(site.address + PUZZLE);
  await type(page, "crane\n");
  await sees(page, "#standing", "5 tries left");
  const other = await page.context().newPage();

  await step(t, "a link that is opened again resumes, whatever follows it", async () => {
    await other.goto(`${site.address}${PUZZLE}?utm_source=x'`);
    await sees(other, "#standing", "5 tries left");
    assert.equal((await shelved(other)).length, 1);
  });

  await step(t, "a menu that was left open does not undo another tab's guesses", async () => {
    await click(other, "New game");
    await click(other, /^Games$/);
    await type(page, "moist\n");
    await sees(page, "#standing", "4 tries left");
    await other.locator("#own .entry").click();
    await sees(other, "#standing", "4 tries left");
    await type(other, "blond\n");
    await sees(page, "#standing", "3 tries left");
    assert.deepEqual(await guesses(page), ["CRANE", "MOIST", "BLOND"]);
  });

  await step(t, "two tabs that play at the same moment both keep their guess", async () => {
    const [before = ""] = await shelved(page);
    await other.goto(`${site.address}offline.js`); // it stands in for a tab that has not yet heard
    await type(page, "mound\n");
    await sees(page, "#standing", "2 tries left");
    const theirs = {
      ...(JSON.parse(before.replace("BLOND", "SKILL")) as { id: string }),
      edits: 4,
    };
    await other.evaluate(
      ([key = "", value = ""]) => {
        localStorage.setItem(key, value);
      },
      [KEY + theirs.id, JSON.stringify(theirs)],
    );
    await page.waitForFunction(() => localStorage.length === 2);
    const words = (await shelved(page)).map((each) => /MOUND|SKILL/.exec(each)?.[0]);
    assert.deepEqual(words.sort(), ["MOUND", "SKILL"]);
  });

  await step(t, "a link that is cut short changes nothing", async () => {
    await follow(page, PUZZLE.slice(0, -9));
    await sees(page, "#notice", "cut short");
    await sees(page, ".cm-content", "MOUND");
  });

  await step(t, "the games of version 1 open, and can be played on", async () => {
    for (const value of SAVED) {
      const { id, title } = JSON.parse(value) as { id: string; title: string };
      await page.evaluate(
        ([key = "", text = ""]) => {
          localStorage.setItem(key, text);
        },
        [KEY + id, value],
      );
      await choose(page, title);
      await sees(page, "#standing", "5 tries left");
      await type(page, "elect1122334455\n");
      await sees(page, "#result", "Wordle 2/6");
    }
  });
  await leave(page);
});
