// Where keys and clicks go. They go to the pending guess, unless a dialog or the editor has them.

import { byId } from "./dom";
import type { Guess } from "./guess";
import type { Session } from "./session";

/** `playing` is called before the guess gets a key. */
export function listen(guess: Guess, session: Session, playing: () => void): void {
  function play(): void {
    session.setEditing(false);
    playing();
    if (!document.activeElement?.closest("#boards")) session.focus();
  }

  document.onkeydown = (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const focused = event.target as Element;
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (key === "." && (ctrlKey || metaKey)) document.querySelector<HTMLElement>(".fix")?.focus();
    if (ctrlKey || metaKey || altKey) return;
    if (key !== "Escape" && session.isEditing && focused.closest("#editor")) return;
    // No click leaves the focus on a control, so whoever is on one has gone there to press it.
    if (key === "Enter" && focused.matches(":is(button, a):not(.tile)")) return;
    if (!/^(Enter|Backspace|Escape|\S)$/u.test(key)) return;
    event.preventDefault();
    const isLeaving = key === "Escape" && session.isEditing;
    if (key !== "Enter" || !guess.isEmpty) play();
    if (!isLeaving) guess.press(key);
  };

  document.onmousedown = (event) => {
    const control = (event.target as Element).closest("button, a");
    if (!control || control.closest("dialog")) return;
    event.preventDefault();
    session.focus();
  };

  // A fix goes once it is taken, and would take the focus with it.
  document.addEventListener("click", ({ target }) => {
    if ((target as Element).matches(".fix")) session.focus();
  });

  byId("keyboard").onclick = ({ target }) => {
    const key = (target as Element).closest("button");
    if (!key) return;
    play();
    guess.press(key.value);
  };

  byId("boards").onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const [board = 0, row = 0, column = 0] = target.value.split(" ").map(Number);
    play();
    guess.tap(board, row, column);
  };
}
