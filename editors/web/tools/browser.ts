// The browsers of the tests and the benchmark. Each is named by a variable, or else is on the path.

import { execFileSync } from "node:child_process";
import { type Browser, chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

function pathOf(variable: string, name: string): string {
  return process.env[variable] ?? execFileSync("which", [name], { encoding: "utf8" }).trim();
}

/** Playwright drives only its own patched Firefox, so Mozilla's is driven by Puppeteer. */
export function launchFirefox() {
  return puppeteer.launch({ browser: "firefox", executablePath: pathOf("FIREFOX", "firefox-esr") });
}

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: pathOf("CHROMIUM", "chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
