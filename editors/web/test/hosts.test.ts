// The site on hosts that fail or move on, under nginx, and in Firefox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import type { ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test, type TestContext } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { launchFirefox } from "../tools/browser";
import { DIST, serve } from "../tools/site";
import { click, leave, PUZZLE, sees, site, step, tab, TIMEOUT, type, visit } from "./player";

const unavailable = (response: ServerResponse) => response.writeHead(503).end();
const hang = () => undefined;
const indexPage = (response: ServerResponse) =>
  response
    .writeHead(200, { "content-type": "text/html", "cache-control": "max-age=600" })
    .end(fs.readFileSync(join(DIST, "index.html")));

function scratch(t: TestContext): string {
  const folder = fs.mkdtempSync(join(tmpdir(), "playground-"));
  t.after(() => {
    fs.rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

async function isKept(page: Page): Promise<void> {
  await page.waitForFunction(() => Boolean(navigator.serviceWorker.controller));
}

test("a load that fails says why, and the retry succeeds", async (t) => {
  site.fault = { on: /main-/, reply: unavailable };
  const page = await visit(site.address + PUZZLE, { serviceWorkers: "allow" });
  await sees(page, "#progress", "The page is not running: the site answered with 503");
  const faults = [
    [/main-/, indexPage, "The page is not running: the site sent a web page"],
    [/worker-/, indexPage, "Python is not running: the site sent a web page"],
    [/server-/, indexPage, "Python is not running: the site sent a web page"],
    [/\.wasm/, unavailable, "Python is not running: the site answered with 503"],
    [/stdlib-/, hang, "Python is not running: the site does not answer"],
  ] as const;
  for (const [on, reply, said] of faults) {
    await step(t, `${on.source}: ${said}`, async () => {
      site.fault = { on, reply };
      await click(page, "Try again");
      await sees(page, "#progress", said);
    });
  }

  await step(t, "a bad reply for Z3 stops no game, and is not kept", async () => {
    site.fault = { on: /z3-/, reply: indexPage };
    await click(page, "Try again");
    await type(page, "crane\n");
    await sees(page, "#standing", "5 tries left");
    await tab(page, "Words that fit");
    await sees(page, "#progress", "Z3 is not running: the site sent a web page");
    site.fault = undefined;
    await page.reload();
    await isKept(page);
  });

  for (const [name, reply] of Object.entries({ hang, unavailable })) {
    await step(t, `the kept site works without its host: ${name}`, async () => {
      site.fault = { on: /./, reply };
      await page.reload();
      await sees(page, "#standing", "5 tries left");
      await tab(page, "Words that fit");
      await sees(page, ".words", "KNOLL");
    });
  }
  site.fault = undefined;
  await leave(page);
});

test("a tab stays open across two builds", async (t) => {
  const [copy, host] = [scratch(t), await serve()];
  t.after(() => {
    host.stop();
  });
  const filter = (path: string) => !/node_modules|dist$|screenshots|__pycache__/.test(path);
  for (const path of ["wordle_static", "puzzles", "pyproject.toml", "editors/web"]) {
    fs.cpSync(`../../${path}`, join(copy, path), { recursive: true, filter });
  }
  const web = join(copy, "editors/web");
  fs.symlinkSync(resolve("node_modules"), join(web, "node_modules"));
  fs.appendFileSync(join(copy, "wordle_static/__init__.py"), "_NEXT_BUILD = True\n");
  execFileSync("npx", ["tsx", "tools/build.ts"], { cwd: web });

  const page = await visit(host.address + PUZZLE, { serviceWorkers: "allow" });
  const buildOf = (each: Page) => each.locator("html").getAttribute("data-build");
  await type(page, "crane\n");
  await isKept(page);
  const old = await buildOf(page);
  host.folder = join(web, DIST);

  await step(t, "a new tab has the new build, and keeps it", async () => {
    const other = await page.context().newPage();
    await other.goto(host.address);
    await sees(other, "#standing", "5 tries left");
    assert.notEqual(await buildOf(other), old);
    const isWaiting = "navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))";
    while (!(await other.evaluate(isWaiting))) await pause(200);
    await other.close();
  });

  await step(t, "the old tab can still start a search", async () => {
    await type(page, "knoll\n");
    await click(page, "See the review");
    await sees(page, "#review table", "skill");
  });

  await step(t, "for what it never fetched, it offers the new build, with the game", async () => {
    await tab(page, "mypy");
    await sees(page, "#mypy-progress", "a new version of the site has been published");
    await click(page, "Reload");
    await sees(page, "#standing", "Won in 2/6");
    assert.notEqual(await buildOf(page), old);
  });

  await step(t, "the new build works offline", async () => {
    host.stop();
    await page.reload();
    await sees(page, "#standing", "Won in 2/6");
    assert.notEqual(await buildOf(page), old);
  });
  await leave(page);
});

test("it runs under nginx's default types, at a sub-path", async (t) => {
  const [folder, free] = [scratch(t), await serve()];
  const { host } = new URL(free.address);
  free.stop();
  fs.chmodSync(folder, 0o755);
  fs.cpSync(DIST, join(folder, "games/wordle"), { recursive: true });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  fs.writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      default_type application/octet-stream;
      server {
        listen ${host}; root ${folder}; include /etc/nginx/mime.types;
        location /untyped/ { alias ${folder}/games/; types { text/html html; text/javascript js; } }
      }
    }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  await once(nginx, "spawn");
  try {
    while (
      nginx.exitCode === null &&
      !(await fetch(`http://${host}/games/wordle/`).catch(() => false))
    )
      await pause(50);
    for (const path of ["games", "untyped"]) {
      const page = await visit(`http://${host}/${path}/wordle/${PUZZLE}`);
      await type(page, "knoll\n");
      await sees(page, "#standing", "Won in 1/6");
      await leave(page);
    }
  } finally {
    nginx.kill();
  }
});

test("a whole game in Firefox", async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(TIMEOUT);
  const textOf = async (selector: string) =>
    (await page.waitForSelector(selector))?.evaluate((each) => each.textContent);
  await page.setViewport({ width: 1366, height: 635 });
  await page.goto(site.address + PUZZLE);
  await page.waitForSelector(".key");
  await page.keyboard.type("crane\nmosit\n");
  assert.match(String(await textOf("#message.error p")), /MOSIT is not in the word list/);
  await page.click(".fix");
  await page.keyboard.type("\n");
  await page.waitForSelector('.row[aria-label="M grey, O yellow, I grey, S grey, T grey"]');
  await page.screenshot({ path: "screenshots/firefox.png" });
  await page.keyboard.type("knoll\n");
  await page.locator("#see-review").click();
  assert.match(String(await textOf("#review table")), /CRANE.*MOIST.*KNOLL/s);
});

test("the credits have the licences of what comes compiled, too", async () => {
  const page = await visit(site.address);
  const link = await page.getByRole("link", { name: "Credits" }).getAttribute("href");
  const credits = await (await fetch(site.address + String(link))).text();
  assert.match(credits, /Z3 \(MIT\)[^=]*Copyright \(c\) Microsoft Corporation\s+Permission is/);
  assert.match(credits, /PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2/);
  assert.match(credits, /github\.com\/pyodide\/pyodide\/tree\/\d[^=]*Mozilla Public License/);
  await leave(page);
});
