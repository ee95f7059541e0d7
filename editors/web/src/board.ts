// The board and its keyboard.

import type { Board } from "./checker";
import { byId, COLOURS, make, pictured } from "./dom";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => Array.from(row));
const KEYS_ACROSS = 10;

export type Drawn = Pick<Board, "boards" | "length" | "typed" | "keys">;

/** What is drawn until the checker has spoken, and where there is no game. */
export const BLANK: Drawn = {
  boards: [{ rows: [], empty: 6 }],
  length: 5,
  typed: [],
  keys: QWERTY.flat().map((letter) => [letter, null]),
};

/** Put these in, but leave alone each that is there already, so that only a new one is animated. */
function update(parent: Element, children: Element[]): void {
  children.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

function row(faces: string[], marks: string, length: number): HTMLElement {
  const colours = Array.from(marks, (mark) => COLOURS[mark]);
  const tiles = Array.from({ length }, (_, i) =>
    make("span", `tile ${colours[i] ?? (faces[i] ? "typed" : "")}`, faces[i] ?? ""),
  );
  const spoken = faces.map((face, i) => `${face} ${colours[i] ?? ""}`.trim());
  return pictured(make("div", "row", ...tiles), spoken.join(", ") || "empty");
}

export function drawBoard({ boards, length, typed }: Drawn): void {
  const holder = byId("boards");
  holder.style.setProperty("--across", String(length * Math.min(boards.length, 2)));
  if (holder.children.length !== boards.length) {
    holder.replaceChildren(...boards.map(() => make("div", "board")));
  }
  boards.forEach(({ rows, empty }, index) => {
    update(holder.children[index] as Element, [
      ...rows.map(({ faces, marks }) => row(faces, marks, length)),
      ...Array.from({ length: empty }, (_, i) => row(i ? [] : typed, "", length)),
    ]);
  });
}

/** Each key has a letter, "Enter" or "Backspace" as its value. */
function layOutKeys(letters: string[]): HTMLElement[] {
  const rows = letters.every((letter) => /^[A-Z]$/.test(letter))
    ? QWERTY
    : Array.from({ length: Math.ceil(letters.length / KEYS_ACROSS) }, (_, r) =>
        letters.slice(r * KEYS_ACROSS, (r + 1) * KEYS_ACROSS),
      );
  // Whoever has a real keyboard has no use for thirty more stops on the way.
  const key = (value: string, face = value) =>
    Object.assign(make("button", "", face), { value, tabIndex: -1 });
  const drawn = rows.map((each) => make("div", "keys", ...each.map((letter) => key(letter))));
  drawn.at(-1)?.prepend(key("Enter", "enter"));
  drawn.at(-1)?.append(key("Backspace", "del"));
  return drawn;
}

/** The keys are coloured in place, since one that is replaced under a finger loses its tap. */
export function drawKeyboard({ keys }: Drawn): void {
  const [holder, marks] = [byId("keyboard"), new Map(keys)];
  const alphabet = [...marks.keys()].sort().join();
  if (holder.dataset.alphabet !== alphabet)
    holder.replaceChildren(...layOutKeys([...marks.keys()]));
  holder.dataset.alphabet = alphabet;
  for (const key of holder.querySelectorAll("button")) {
    const colour = COLOURS[marks.get(key.value) ?? ""];
    key.className = `key ${colour ?? (key.value === key.textContent ? "" : "wide")}`;
    key.ariaLabel = colour ? `${key.value}, ${colour}` : key.value;
  }
}
