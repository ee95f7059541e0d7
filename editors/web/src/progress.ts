// How far a worker has come in loading, or that it has failed.

import { button, make } from "./dom";
import type { News } from "./worker";

const NAMES: Record<string, string> = { server: "Python", z3: "Z3", mypy: "mypy" };

export function showNews(holder: HTMLElement, news: News, again: () => void): void {
  holder.classList.toggle("failed", "failure" in news);
  if ("loaded" in news) {
    holder.replaceChildren();
  } else if ("failure" in news) {
    const message = make("span", "", `Python is not running (${news.failure}). Your text is safe.`);
    holder.replaceChildren(
      Object.assign(message, { role: "alert" }),
      button("", again, "Try again"),
    );
  } else {
    const isHere = news.share >= 1;
    const ariaLabel = `${isHere ? "Starting" : "Loading"} ${NAMES[news.loading] ?? ""}…`;
    // A bar without a value keeps moving.
    const bar = Object.assign(
      make("progress", ""),
      { ariaLabel },
      isHere ? {} : { value: news.share },
    );
    holder.replaceChildren(make("span", "", ariaLabel), bar);
  }
}
