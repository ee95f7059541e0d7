// The shelf: the player's games, kept in the browser. Each has a key of its own, and is written only
// when it is edited. Where two tabs have edited one game apart, both versions are kept.

import { checked, type Files } from "./link";

export interface Saved {
  id: string;
  title: string;
  files: Files;
  /** When it was last edited, in milliseconds. */
  time: number;
  /** It is an example or a new game that nobody has played in, and so is not on the shelf. */
  untouched: boolean;
  /** How often it has been edited. */
  edits?: number;
  /** The files of the link that it came from. */
  origin?: Files;
}

const PREFIX = "wordle_static.game.v1.";
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const same = (a?: Files, b?: Files) => JSON.stringify(a) === JSON.stringify(b);

/** The game as it is on the shelf now. */
export function find(id: string): Saved | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + id) ?? "") as Saved;
    return { ...saved, files: checked(saved.files) };
  } catch {
    return undefined;
  }
}

/** Every game, the latest first. There are none where the browser forbids storage. */
export function all(): Saved[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const games = keys.flatMap((key) => find(key.slice(PREFIX.length)) ?? []);
    return games.filter(({ untouched }) => !untouched).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function fresh(title: string, files: Files): Saved {
  return { id: newId(), title, files, time: Date.now(), untouched: true };
}

/** The game that began as these files, or is now just these, or else a new one. */
export function ofLink(title: string, files: Files): Saved {
  const known = all().find((each) => same(each.origin, files) || same(each.files, files));
  if (known) return known;
  const game = { ...fresh(title, files), untouched: false, origin: files };
  store(game);
  return game;
}

/** The game with these files. It gets another key if that has been edited elsewhere meanwhile. */
export function edited(game: Saved, files: Files): Saved {
  const id = same((find(game.id) ?? game).files, game.files) ? game.id : newId();
  return { ...game, id, files, time: Date.now(), untouched: false, edits: (game.edits ?? 0) + 1 };
}

/** Whether it could be stored. */
export function store(game: Saved): boolean {
  try {
    localStorage.setItem(PREFIX + game.id, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}

export function remove(game: Saved): void {
  localStorage.removeItem(PREFIX + game.id);
}

/** Hear of what other tabs do to the open game. One that overwrites an edit of ours parts from it. */
export function watch(open: () => Saved, changed: (game: Saved) => void): void {
  window.addEventListener("storage", ({ key }) => {
    const ours = open();
    const theirs = key === PREFIX + ours.id ? find(ours.id) : undefined;
    if (!theirs || same(theirs.files, ours.files)) return;
    const buildsOnOurs = (theirs.edits ?? 0) > (ours.edits ?? 0);
    const game = buildsOnOurs ? theirs : { ...ours, id: newId() };
    if (!buildsOnOurs) store(game);
    changed(game);
  });
}
