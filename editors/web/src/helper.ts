// A helper: one more worker, for work that takes seconds. Typing never waits for it, and to cancel
// that work is to end the worker.

import { Checker, type Requests } from "./checker";
import { showNews } from "./progress";
import type { Session } from "./session";

type Slow = "best" | "review" | "mypy";

export class Helper {
  private checker?: Checker;
  /** Where its news goes, while somebody waits for it. */
  private watcher?: { holder: HTMLElement; again: () => void };

  constructor(private readonly session: Session) {}

  /** Python takes seconds to start, so it is started when a need is in sight. */
  start(): Checker {
    if (!this.checker || this.checker.hasFailed) {
      this.checker = new Checker((news) => {
        if (this.watcher) showNews(this.watcher.holder, news, this.watcher.again);
      });
    }
    return this.checker;
  }

  async ask<K extends Slow>(
    name: K,
    holder: HTMLElement,
    again: () => void,
  ): Promise<Requests[K][1]> {
    const { files, place } = this.session;
    this.watcher = { holder, again };
    return this.start().ask(name, place, files);
  }

  cancel(): void {
    this.checker?.stop();
    this.watcher?.holder.replaceChildren();
  }
}
