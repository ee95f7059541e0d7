// The Hint button. The checker gives the first three hints at once, and a helper seeks the last.

import { type Checker, Refusal } from "./checker";
import { byId } from "./dom";
import type { Guess } from "./guess";
import type { Helper } from "./helper";
import { say, saying } from "./message";
import type { Session } from "./session";

export class Hints {
  /** Each is answered only while it is the latest, and the file is as it was. */
  private asked = 0;

  constructor(
    private readonly session: Session,
    private readonly guess: Guess,
    private readonly helper: Helper,
    private readonly checker: () => Checker,
  ) {}

  async next(): Promise<void> {
    if (saying() === "searching") return;
    const { session, helper, guess } = this;
    const [number, { files }] = [++this.asked, session];
    const isWanted = () => number === this.asked && files === session.files;
    const cancel = () => {
      this.asked++;
      helper.cancel();
      say("");
    };
    try {
      const { text } = await this.checker().ask("hint", session.place);
      if (!isWanted()) return;
      if (text) {
        say(text);
        helper.start();
        return;
      }
      say("Searching for the best guess…", [{ title: "Cancel", take: cancel }], "searching");
      const best = await helper.ask("best", byId("search-progress"), () => void this.next());
      if (!isWanted() || saying() !== "searching") return;
      const take = () => {
        guess.propose(best.word);
      };
      say(best.text, guess.isEmpty ? [] : [{ title: `Type ${best.word}`, take }]);
      if (guess.isEmpty) take();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isWanted()) say(error.message);
    }
  }
}
