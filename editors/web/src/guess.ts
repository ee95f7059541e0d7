// The pending guess: what the keys act on. The file changes only when Enter plays it, and the
// checker accepts it.

import { drawBoard, drawKeyboard, spoken } from "./board";
import { type Board, type Move, Refusal, type Refused, type Repair } from "./checker";
import { announce, type Offer, say, saying } from "./message";
import type { Session } from "./session";

export interface Pending {
  letters: string[];
  /** For each board, the marks that the player has tapped in. One that is missing is grey. */
  marks: string[][];
  /** The row that it corrects. Otherwise it is the next guess. */
  row: number | null;
}

export const NOTHING: Pending = { letters: [], marks: [], row: null };
const NEXT_MARK: Record<string, string> = { b: "y", y: "g", g: "b" };
const USUAL_LENGTH = 5;

export class Guess {
  private pending = NOTHING;
  /** Keys wait here for the verdict on an Enter, so a quick typist gets what a slow one does. */
  private queue: Promise<unknown> = Promise.resolve();
  private life = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly changed: (pending: Pending) => void,
  ) {}

  get isEmpty(): boolean {
    return !this.pending.letters.length;
  }

  /** For another game. Keys that still wait are dropped. */
  reset(pending = NOTHING): void {
    this.life.abort();
    this.life = new AbortController();
    this.queue = Promise.resolve();
    this.set(pending);
  }

  /** A letter, "Enter", "Backspace", "Escape", or the number of a tile to colour. */
  press(key: string): void {
    this.inTurn(async (life) => {
      const { letters, row } = this.pending;
      if (key === "Enter") await this.enter(life);
      else if (key === "Escape") this.edit(NOTHING);
      else if (key !== "Backspace") await this.type(key.toUpperCase(), life);
      else if (!letters.length) this.edit(NOTHING);
      else {
        const marks = this.pending.marks.map((each) => each.slice(0, letters.length - 1));
        this.edit({ letters: letters.slice(0, -1), marks, row });
      }
    });
  }

  /** A tap on a tile. One in a row that has been played takes that row up, to be corrected. */
  tap(board: number, row: number, column: number): void {
    this.inTurn(() => {
      const { boards = [], next } = this.session.board ?? {};
      const played = boards[board]?.rows[row];
      if (played && row !== this.pending.row) {
        if (!this.isEmpty) {
          say("First press Enter for the row that is open, or erase it.", [], "error");
          return;
        }
        const marks = boards.map(({ rows }) => Array.from(rows[row]?.marks ?? ""));
        this.pending = { letters: played.faces, marks, row };
        const take = () => {
          this.press("Escape");
        };
        const how = "Tap its tiles or erase its letters, and then press Enter.";
        say(`Correcting row ${String(row + 1)}. ${how}`, [{ title: "Cancel", take }], "correcting");
      }
      if (row === (this.pending.row ?? next)) this.colour(board, column);
    });
  }

  /** Make a word the next guess, or else keep its row. It is still for Enter to play. */
  propose(word: string, rest = NOTHING): void {
    this.inTurn(() => {
      this.set({ ...rest, letters: Array.from(word) });
      this.session.focus();
    });
  }

  /** A button for each repair. */
  offersOf(repairs: Repair[]): Offer[] {
    const before = this.session.text;
    return repairs.map(({ title, text }) => {
      const take = () => {
        if (this.session.text !== before) return;
        this.edit(NOTHING);
        this.session.write(text);
      };
      return { title, take };
    });
  }

  /** Draw it again, since the board has changed. */
  redraw(): void {
    const { board } = this.session;
    const { letters, row } = this.pending;
    const isGone = board && (row === null ? board.status !== "ongoing" : row >= board.next);
    this.set(isGone ? NOTHING : { ...this.pending, letters: letters.slice(0, board?.length) });
  }

  private inTurn(act: (life: AbortSignal) => unknown): void {
    const { signal } = this.life;
    this.queue = this.queue.then(() => signal.aborted || act(signal)).catch(reportError);
  }

  private async type(key: string, life: AbortSignal): Promise<void> {
    const isPlain = /^[A-Z]$/.test(key) && this.pending.letters.length < USUAL_LENGTH;
    if (!isPlain) await this.session.checked();
    if (life.aborted) return;
    const { board } = this.session;
    const { letters, row } = this.pending;
    if (board ? board.keys.some(([letter]) => letter === key) : isPlain) {
      const isOpen = !board || board.status === "ongoing" || row !== null;
      if (isOpen && letters.length < (board?.length ?? USUAL_LENGTH)) {
        this.edit({ ...this.pending, letters: [...letters, key] });
      }
    } else if (board && /^[1-9]$/.test(key)) {
      this.colour(0, Number(key) - 1);
    }
  }

  private colour(board: number, column: number): void {
    const letter = this.pending.letters[column];
    if (this.session.board?.kind !== "copied" || !letter) return;
    const marks = this.move(this.session.board).marks.map((each) => Array.from(each));
    const mark = NEXT_MARK[marks[board]?.[column] ?? ""] ?? "";
    marks[board]?.splice(column, 1, mark);
    this.edit({ ...this.pending, marks });
    announce(spoken([letter], mark));
  }

  private move(board?: Board): Move {
    const { letters, marks, row } = this.pending;
    const all = board?.boards.map((_, b) => letters.map((_, i) => marks[b]?.[i] ?? "b").join(""));
    return { word: letters.join(""), marks: all ?? [], row };
  }

  private async enter(life: AbortSignal): Promise<void> {
    if (this.isEmpty) {
      const why = "Type the word of this row. To remove the row, press Edit code.";
      if (this.pending.row !== null) say(why, [], "error");
      return;
    }
    await this.session.checked();
    const { board } = this.session;
    if (life.aborted || !this.pending.letters.length) return;
    const row = this.pending.row ?? board?.next ?? 0;
    const refused = await this.session.play(this.move(board)).catch((error: unknown): Refused => {
      if (error instanceof Refusal) return { reason: error.message, words: [], repairs: [] };
      throw error;
    });
    if (life !== this.life.signal) return;
    if (refused) {
      this.object(refused);
    } else {
      this.set(NOTHING);
      this.announceRow(row);
    }
  }

  private object({ reason, words, repairs }: Refused): void {
    const changes = words.map((word) => ({
      title: `Change to ${word}`,
      take: () => {
        say("");
        this.propose(word, this.pending);
      },
    }));
    say(reason, [...changes, ...this.offersOf(repairs)], "error");
  }

  private announceRow(row: number): void {
    const { boards = [], standing = "" } = this.session.board ?? {};
    const rows = boards.flatMap(({ rows: { [row]: played } }, b) => {
      const name = boards.length > 1 ? `Board ${String(b + 1)}: ` : "";
      return played ? name + spoken(played.faces, played.marks) : [];
    });
    announce([...rows, standing].join(". "));
  }

  /** What was said of a refused word goes when the word does. */
  private edit(pending: Pending): void {
    if (saying() === "error") say("");
    this.set(pending);
  }

  private set(pending: Pending): void {
    this.pending = pending;
    if (pending.row === null && saying() === "correcting") say("");
    drawBoard(this.session.board, pending);
    drawKeyboard(this.session.board);
    this.session.foreshow(pending.row === null ? pending.letters.join("") : null);
    this.changed(pending);
  }
}
