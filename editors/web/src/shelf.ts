// The shelf: the player's games, kept in the browser. Each has a key of its own, so that opening
// one never overwrites another, in this tab or in any other.

import { checked, type Files } from "./link";

export interface Saved {
  id: string;
  title: string;
  files: Files;
  /** When it was last open, in milliseconds. */
  time: number;
  /** It is an example or a new game that nobody has typed in, and so is not worth keeping. */
  untouched: boolean;
}

const PREFIX = "wordle_static.game.v1.";

function read(key: string): Saved | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "") as Saved;
    return { ...saved, files: checked(saved.files) };
  } catch {
    return undefined;
  }
}

/** Every game, the latest first. There are none where the browser forbids storage. */
export function all(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key) ?? []).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** A game of these files: one that is on the shelf as it is, or else a new one. */
export function gameOf(title: string, files: Files, untouched: boolean): Saved {
  const same = all().find((each) => JSON.stringify(each.files) === JSON.stringify(files));
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return same ?? { id, title, files, time: Date.now(), untouched };
}

/** Whether it could be stored. */
export function keep(game: Saved): boolean {
  try {
    localStorage.setItem(PREFIX + game.id, JSON.stringify({ ...game, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function remove(game: Saved): void {
  localStorage.removeItem(PREFIX + game.id);
}

/** Hear of each game that another tab stores. */
export function watch(changed: (game: Saved) => void): void {
  window.addEventListener("storage", ({ key }) => {
    const game = key?.startsWith(PREFIX) && read(key);
    if (game) changed(game);
  });
}
