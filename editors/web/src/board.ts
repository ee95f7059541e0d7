// The board and its keyboard.

import type { Board } from "./checker";
import { byId, COLOURS, make, pictured } from "./dom";
import type { Pending } from "./guess";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => Array.from(row));
const KEYS_ACROSS = 10;

/** What is drawn until the checker has spoken, and where there is no game. */
const BLANK: Pick<Board, "boards" | "length" | "next" | "keys" | "kind"> = {
  boards: [{ rows: [], empty: 6 }],
  length: 5,
  next: 0,
  keys: QWERTY.flat().map((letter) => [letter, [null]]),
  kind: "scored",
};

/** Make `parent` hold the likes of these, in place, so that no tap or focus is lost meanwhile. */
function patch(parent: Element, children: Element[]): void {
  children.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (old.tagName !== child.tagName) old.replaceWith(child);
    else if (!old.isEqualNode(child)) {
      for (const name of old.getAttributeNames()) {
        if (!child.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) old.setAttribute(name, value);
      if (child.children.length) patch(old, [...child.children]);
      else old.textContent = child.textContent;
    }
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

export function spoken(faces: string[], marks: string): string {
  return faces.map((face, i) => `${face} ${COLOURS[marks[i] ?? ""] ?? ""}`.trim()).join(", ");
}

/** With a `place`, its tiles can be tapped, and each has that and its column as its value. */
function row(faces: string[], marks: string, length: number, place?: string): HTMLElement {
  const tiles = Array.from({ length }, (_, i) => {
    const [face = "", mark = ""] = [faces[i], marks[i]];
    const look = `tile ${COLOURS[mark] ?? (face && "typed")}`;
    if (!place || !face) return make("span", look, face);
    const about = { value: `${place} ${String(i)}`, ariaLabel: spoken([face], mark) };
    return Object.assign(make("button", look, face), about);
  });
  const drawn = pictured(make("div", "row", ...tiles), spoken(faces, marks) || "empty");
  return place && faces.length ? Object.assign(drawn, { role: "group" }) : drawn;
}

export function drawBoard({ boards, length, next, kind } = BLANK, pending: Pending): void {
  const [holder, isCopied] = [byId("boards"), kind === "copied"];
  const down = Math.max(6, ...boards.map(({ rows, empty }) => rows.length + empty));
  holder.classList.toggle("tapped", isCopied);
  holder.style.setProperty("--across", String(length * Math.min(boards.length, 2)));
  holder.style.setProperty("--down", String(down));
  const drawn = boards.map(({ rows, empty }, b) => {
    const all = Array.from({ length: rows.length + empty }, (_, r) => {
      const { faces = [], marks = "" } = rows[r] ?? {};
      const place = isCopied ? `${String(b)} ${String(r)}` : undefined;
      if (r !== (pending.row ?? next)) return row(faces, marks, length, place);
      const { letters } = pending;
      const tapped = letters.map((_, i) => pending.marks[b]?.[i] ?? "b").join("");
      const shown = letters.length || isCopied ? letters : faces; // a hole shows its pattern
      const open = row(shown, isCopied ? tapped : marks, length, place);
      open.classList.add("pending");
      return open;
    });
    return make("div", "board", ...all);
  });
  patch(holder, drawn);
  byId("board-panel").classList.toggle("correcting", pending.row !== null);
  if (holder.scrollHeight > holder.clientHeight) {
    holder.querySelector(".pending")?.scrollIntoView({ block: "nearest" });
  }
}

/** Its value is a letter, "Enter" or "Backspace". It has a mark for each board that is open. */
function key(value: string, marks: (string | null)[], face = value): HTMLElement {
  const colours = marks.flatMap((mark) => COLOURS[mark ?? ""] ?? []);
  const isSplit = new Set(colours).size > 1;
  const look = `key ${isSplit ? "" : (colours[0] ?? "")} ${face === value ? "" : "wide"}`;
  const each = make("span", "marks", ...(isSplit ? colours : []).map((c) => make("i", c)));
  const ariaLabel = [value, ...colours].join(", ");
  // Whoever has a real keyboard has no use for thirty more stops on the way.
  const about = { value, ariaLabel, tabIndex: -1 };
  return Object.assign(make("button", look, make("span", "", face), each), about);
}

export function drawKeyboard({ keys } = BLANK): void {
  const marks = new Map(keys);
  const letters = [...marks.keys()];
  const rows = letters.every((letter) => /^[A-Z]$/.test(letter))
    ? QWERTY
    : Array.from({ length: Math.ceil(letters.length / KEYS_ACROSS) }, (_, r) =>
        letters.slice(r * KEYS_ACROSS, (r + 1) * KEYS_ACROSS),
      );
  const drawn = rows.map((each) =>
    make("div", "keys", ...each.map((letter) => key(letter, marks.get(letter) ?? []))),
  );
  drawn.at(-1)?.prepend(key("Enter", [], "enter"));
  drawn.at(-1)?.append(key("Backspace", [], "del"));
  patch(byId("keyboard"), drawn);
}
