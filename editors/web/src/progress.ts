// How far a part of the page has come in loading, or why it has failed.

import { button, make } from "./dom";
import type { News } from "./worker";

const NAMES: Record<string, string> = { page: "The page", server: "Python", z3: "Z3" };
const BRIEF = 3000; // milliseconds

export function showNews(holder: HTMLElement, news: News, again: () => void): void {
  holder.classList.toggle("failed", "failure" in news);
  if ("loaded" in news) {
    holder.replaceChildren();
  } else if ("failure" in news) {
    void showFailure(holder, `${NAMES[news.of] ?? news.of} is not running`, news.failure, again);
  } else {
    const isHere = news.share >= 1;
    const ariaLabel = `${isHere ? "Starting" : "Loading"} ${NAMES[news.loading] ?? news.loading}…`;
    // A bar without a value keeps moving.
    const bar = Object.assign(
      make("progress", ""),
      { ariaLabel },
      isHere ? {} : { value: news.share },
    );
    holder.replaceChildren(make("span", "", ariaLabel), bar);
  }
}

export function reload(): void {
  location.reload();
}

async function showFailure(holder: HTMLElement, what: string, cause: string, again: () => void) {
  const placeholder = make("span", "");
  holder.replaceChildren(placeholder);
  const isOld = await isOutdated();
  if (!placeholder.isConnected) return;
  const why = isOld ? "a new version of the site has been published" : cause;
  const message = make("span", "", `${what}: ${why}. Your game is safe.`);
  const retry = isOld ? button("", reload, "Reload") : button("", again, "Try again");
  holder.replaceChildren(Object.assign(message, { role: "alert" }), retry);
}

/** Whether the site now has a page of another build, and so may lack this one's files. */
async function isOutdated(): Promise<boolean> {
  const buildOf = (page: Document) => page.documentElement.dataset.build;
  try {
    const response = await fetch("./", { cache: "no-store", signal: AbortSignal.timeout(BRIEF) });
    const build = buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
    return build !== undefined && build !== buildOf(document);
  } catch {
    return false;
  }
}
