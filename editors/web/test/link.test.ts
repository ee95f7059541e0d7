import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { pack, unpack } from "../src/link";

const GAME = {
  "game.py": 'from wordle_static import Wordle\n\ngame = Wordle().guess("CRANE", "⬜🟨⬜⬜🟩")\n',
};
// Links of version 1. They are a promise: they must open for ever.
const RELEASED =
  "v1.eJyrVkrLzEktVrKqVkpPzE3VK6hUslJKK8rPVSjPL0rJSY0vLkksyUxWyMwtyC8qUQgHC8bkxeSBVCvYQgU0NPXSS1OLizVilJyDHP1cY5R0FGKUHq2Z82H-_BVACsJaGaOkGZOnVFsLAOUZLjY";
const RELEASED_WITH_TWO_FILES =
  "v1.eJyrVkrLzEktVrJSqFZKT8xN1SuoBLKV0orycxWKU5OLUksUMnML8otKFEIcg9xdQ2LylHQUlCAyULUQCQVbhRglVx9X55AYJaCi2loAL2IcPQ";

const linkOf = (json: unknown) => `v1.${deflateSync(JSON.stringify(json)).toString("base64url")}`;

test("a link of version 1 opens", async () => {
  assert.deepEqual(await unpack(RELEASED), GAME);
  assert.deepEqual(Object.entries(await unpack(RELEASED_WITH_TWO_FILES)), [
    ["game.py", "from secret import TARGET\n"],
    ["secret.py", 'TARGET = "ELECT"\n'],
  ]);
});

test("files come back as they went in, and in their order", async () => {
  const files = { "z.py": "# 바람 \ud800 \0 </script>\r\n", "a.py": "" };
  assert.deepEqual(Object.entries(await unpack(await pack(files))), Object.entries(files));
});

test("a link may have keys that this version does not know", async () => {
  assert.deepEqual(await unpack(linkOf({ files: GAME, cursor: 3 })), GAME);
});

test("punctuation after a link is passed over", async () => {
  for (const tail of [".", ").", "!", "%22"]) assert.deepEqual(await unpack(RELEASED + tail), GAME);
});

test("a link that is cut anywhere is called so", async () => {
  for (let length = 1; length < RELEASED.length; length++) {
    await assert.rejects(unpack(RELEASED.slice(0, length)), /cut short or damaged/);
  }
});

test("a link with a wrong character is never misread", async () => {
  for (let at = "v1.".length; at < RELEASED.length - 2; at++) {
    const slip =
      RELEASED.slice(0, at) + (RELEASED[at] === "A" ? "B" : "A") + RELEASED.slice(at + 1);
    const opened = await unpack(slip).catch(() => GAME);
    assert.deepEqual(opened, GAME);
  }
});

test("a link that holds no files is called damaged", async () => {
  for (const json of [null, [], {}, { files: {} }, { files: { "game.py": 1 } }]) {
    await assert.rejects(unpack(linkOf(json)), /cut short or damaged/);
  }
});

test("a newer version is named as the cause", async () => {
  await assert.rejects(unpack("v2.abc"), /newer playground/);
});

test("only a few modules are let in", async () => {
  for (const name of [
    "mypy.ini",
    "pyproject.toml",
    "../game.py",
    "game.pyi",
    "-c.py",
    "game.py\n",
  ]) {
    await assert.rejects(unpack(linkOf({ files: { ...GAME, [name]: "" } })), /plain names/);
  }
  const eleven = Object.fromEntries(Array.from("abcdefghijk", (name) => [`${name}.py`, ""]));
  await assert.rejects(unpack(linkOf({ files: eleven })), /up to 10 Python files/);
});

test("too much is refused, on the way in and on the way out", async () => {
  for (const text of ["#".repeat(5_000_000), randomBytes(60_000).toString("base64")]) {
    const files = { "game.py": text };
    await assert.rejects(unpack(linkOf({ files })), /too large to open/);
    await assert.rejects(pack(files), /too large for a link/);
  }
});
