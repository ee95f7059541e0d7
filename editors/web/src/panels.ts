// The tabs beside the editor: the board, the words that fit, and mypy.

import { BLANK, drawBoard, drawKeyboard } from "./board";
import { type Board, Checker, type Mypy, Refusal } from "./checker";
import { button, byId, copies, make, withTiles } from "./dom";
import { linkTo } from "./dialogs";
import { showNews } from "./progress";
import type { Session } from "./session";

const TABS = ["board", "words", "mypy"] as const;
type Tab = (typeof TABS)[number];
const PAUSE = 400; // milliseconds without an edit, before a slow tab is filled again

export class Panels {
  private tab: Tab = "board";
  private timer?: number;
  /** What the open tab was last filled for. */
  private filled = "";
  /** mypy has a worker of its own, since a run takes seconds and typing must not wait. */
  private mypy?: Checker;

  constructor(
    private readonly session: Session,
    private readonly checker: () => Checker,
  ) {
    TABS.forEach((tab, index) => {
      const control = byId(`${tab}-tab`);
      control.onclick = () => {
        this.choose(tab);
      };
      control.onkeydown = ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && TABS.at((index + step) % TABS.length);
        if (next) this.choose(next).focus();
      };
    });
    byId("hint").onclick = () => session.hint();
    byId("keyboard").onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      session.press(target.value);
      session.focus();
    };
    this.reset();
  }

  /** For another game. The words that fit are not left open, since they would spoil it. */
  reset(): void {
    this.draw();
    this.choose("board");
  }

  show(board: Board | Refusal): void {
    // In the midst of an edit there may be no game for a moment, so the last board only fades.
    byId("boards").classList.toggle("stale", board instanceof Refusal);
    if (board instanceof Refusal) byId("standing").textContent = board.message;
    else this.draw(board);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.fill(), PAUSE);
  }

  private draw(board?: Board): void {
    const standing = board?.standing ?? "";
    for (const sentence of byId("how").querySelectorAll("span")) {
      sentence.hidden = sentence.dataset.kind !== (board?.kind ?? "scored");
    }
    drawBoard(board ?? BLANK);
    drawKeyboard(board ?? BLANK);
    if (byId("standing").textContent !== standing) byId("standing").textContent = standing;
    byId("board-panel").className = board?.status ?? "";
    byId("hint").hidden = board?.status !== "ongoing";
    const { share, rematch } = board ?? {};
    byId("keyboard").hidden = Boolean(share);
    byId("result").hidden = !share;
    byId("challenge").hidden = !rematch;
    byId("share-text").replaceChildren(...withTiles(share ?? ""));
    copies(byId("copy-result"), "Copy result", () => share ?? "");
    copies(
      byId("challenge"),
      "Copy with a link",
      async () => `${share ?? ""}\n\n${await linkTo(rematch ?? {})}`,
    );
  }

  private choose(chosen: Tab): HTMLElement {
    this.tab = chosen;
    this.filled = "";
    for (const tab of TABS) {
      Object.assign(byId(`${tab}-tab`), {
        ariaSelected: String(tab === chosen),
        tabIndex: tab === chosen ? 0 : -1,
      });
      byId(`${tab}-panel`).hidden = tab !== chosen;
    }
    if (chosen !== "board") byId(chosen).replaceChildren();
    void this.fill();
    return byId(`${chosen}-tab`);
  }

  private async fill(isGivingUp = false): Promise<void> {
    const { tab } = this;
    const { place, files } = this.session;
    const subject = JSON.stringify([tab, place, files]);
    if (tab === "board" || (subject === this.filled && !isGivingUp)) return;
    this.filled = subject;
    const panel = byId(tab);
    panel.ariaBusy = "true";
    const drawn = tab === "words" ? this.findWords(isGivingUp) : this.runMypy();
    const children = await drawn.catch((error: unknown) => [
      make("p", "", (error as Error).message),
    ]);
    if (subject !== this.filled) return;
    panel.ariaBusy = "false";
    panel.replaceChildren(...children);
  }

  private async findWords(isGivingUp: boolean): Promise<HTMLElement[]> {
    const blocks = await this.checker().ask("words", { ...this.session.place, isGivingUp });
    const giveUp = () => {
      byId("words-panel").focus();
      return this.fill(true);
    };
    return blocks.map((block) =>
      "words" in block
        ? make("p", block.minor ? "words minor" : "words", block.words.join(" "))
        : "text" in block
          ? make("pre", "", ...withTiles(block.text.replace(/^ +/gm, "")))
          : make("p", "spoiler", block.spoiler, button("", giveUp, "Show the answer")),
    );
  }

  private async runMypy(): Promise<HTMLElement[]> {
    const again = () => {
      this.mypy = undefined;
      this.choose("mypy");
    };
    const mypy = (this.mypy ??= new Checker((news) => {
      showNews(byId("mypy-progress"), news, again);
    }));
    await mypy.ready;
    mypy.sync(this.session.files);
    const { place } = this.session;
    return drawMypy(await mypy.ask("mypy", place), place.uri.split("/").at(-1) ?? "");
  }
}

function drawMypy({ output, inTypes }: Mypy, name: string): HTMLElement[] {
  const terminal = (text: string) => make("pre", "terminal", ...withTiles(text));
  const twin =
    "why" in inTypes
      ? [make("p", "", inTypes.why)]
      : [
          make("p", "", "No code runs here, and the plugin has no say. Overloads score each row."),
          terminal(inTypes.source),
          terminal(inTypes.type.replaceAll("Row[", "\n  Row[").replace(/\]\]\]$/, "]]\n]")),
        ];
  return [
    make("h2", "", "With the plugin"),
    terminal(`$ mypy ${name}\n${output}`),
    make("h2", "", "The same game, in types alone"),
    ...twin,
  ];
}
