// The tabs beside the editor: the board, the words that fit, the review, and mypy.

import { type Block, type Board, type Checker, type Mypy, Refusal } from "./checker";
import { linkTo } from "./dialogs";
import { button, byId, copies, make, withTiles } from "./dom";
import { Helper } from "./helper";
import type { Session } from "./session";

const TABS = ["board", "words", "review", "mypy"] as const;
type Tab = (typeof TABS)[number];
const PAUSE = 400; // milliseconds without an edit, before a slow tab is filled again

export class Panels {
  private tab: Tab = "board";
  private timer?: number;
  /** What the open tab was last filled for. */
  private filled = "";
  private readonly mypy: Helper;

  constructor(
    private readonly session: Session,
    private readonly searcher: Helper,
    private readonly checker: () => Checker,
  ) {
    this.mypy = new Helper(session);
    for (const tab of TABS) {
      const control = byId(`${tab}-tab`);
      control.onclick = () => {
        this.choose(tab);
      };
      control.onkeydown = ({ key }) => {
        const shown = TABS.filter((each) => !byId(`${each}-tab`).hidden);
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && shown.at((shown.indexOf(tab) + step) % shown.length);
        if (next) this.choose(next).focus();
      };
    }
    byId("see-review").onclick = () => {
      this.choose("review");
      session.focus();
    };
    byId("cancel-review").onclick = () => {
      this.choose("board");
      searcher.cancel();
      session.focus();
    };
  }

  /** For another game. The words that fit are not left open, since they would spoil it. */
  reset(): void {
    this.draw();
    this.choose("board");
  }

  showBoard(): void {
    if (this.tab !== "board") this.choose("board");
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
    const { standing = "", kind = "scored", status, share, rematch, hasReview } = board ?? {};
    for (const sentence of byId("how").querySelectorAll<HTMLElement>("[data-kind]")) {
      sentence.hidden = sentence.dataset.kind !== kind || Boolean(share ?? board?.likeliest);
    }
    byId("likeliest").textContent = board?.likeliest ?? "";
    byId("standing").textContent = standing;
    byId("board-panel").dataset.status = share ? status : "";
    byId("hint").hidden = status !== "ongoing" || kind === "holes";
    byId("review-tab").hidden = byId("see-review").hidden = !hasReview;
    if (this.tab === "review" && !hasReview) this.choose("board");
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
    const children = await this.contentsOf(tab, isGivingUp).catch((error: unknown) => [
      make("p", "", (error as Error).message),
    ]);
    if (subject !== this.filled) return;
    panel.ariaBusy = "false";
    panel.replaceChildren(...children);
  }

  private async contentsOf(tab: Tab, isGivingUp: boolean): Promise<HTMLElement[]> {
    const { place } = this.session;
    const again = () => this.choose(tab);
    if (tab === "mypy") {
      const name = place.uri.split("/").at(-1) ?? "";
      return drawMypy(await this.mypy.ask(tab, byId("mypy-progress"), again), name);
    }
    const found = await (tab === "review"
      ? this.searcher.ask(tab, byId("review-progress"), again)
      : this.checker().ask("words", { ...place, isGivingUp }));
    if ("page" in found)
      return found.page.map((each) => make("div", "part", ...each.map(drawBlock)));
    const giveUp = () => {
      this.session.focus();
      return this.fill(true);
    };
    return [make("p", "spoiler", found.spoiler, button("", giveUp, "Show the answer"))];
  }
}

function drawBlock(block: Block): HTMLElement {
  if ("words" in block) return make("p", "words", block.words.join(" "));
  if ("lines" in block) return make("pre", "", ...withTiles(block.lines.replace(/^ {2}/gm, "")));
  if ("lead" in block) return make("p", "", make("b", "", block.lead), block.text);
  const rows = block.table.map((cells, r) =>
    make("tr", "", ...cells.map((cell) => make(r ? "td" : "th", "", ...withTiles(cell)))),
  );
  return make("table", "", ...rows);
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
