import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import links from "../../../tests/released/links_v1.json";
import { pack, unpack } from "../src/link";

const GAME = {
  "game.py": 'from wordle_static import Wordle\n\ngame = Wordle().guess("CRANE", "⬜🟨⬜⬜🟩")\n',
};

const linkOf = (json: unknown) => `v1.${deflateSync(JSON.stringify(json)).toString("base64url")}`;

test("a link of version 1 opens", async () => {
  assert.deepEqual(await unpack(links.copied), GAME);
  assert.deepEqual(Object.entries(await unpack(links.twoFiles)), [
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

test("whatever follows a link is passed over", async () => {
  for (const tail of [".", ").", "!", "%22", "'", "?utm_source=x", "&ref=a_b"]) {
    assert.deepEqual(await unpack(links.copied + tail), GAME);
  }
});

test("a link that is cut anywhere is called so", async () => {
  for (let length = 1; length < links.copied.length; length++) {
    await assert.rejects(unpack(links.copied.slice(0, length)), /cut short or damaged/);
  }
});

test("a link with a wrong character is never misread", async () => {
  for (let at = "v1.".length; at < links.copied.length - 2; at++) {
    const slip =
      links.copied.slice(0, at) +
      (links.copied[at] === "A" ? "B" : "A") +
      links.copied.slice(at + 1);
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
