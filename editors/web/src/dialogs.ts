// The dialogs: the menu of games, making a puzzle, and a link to share.

import { begin, examples } from "./catalogue";
import type { Checker, Order } from "./checker";
import { button, byId, copies, make } from "./dom";
import { type Files, pack } from "./link";
import * as shelf from "./shelf";

const MOST_WORDS_SHOWN = 6;
const dialog = (id: string) => byId(id, HTMLDialogElement);

export async function linkTo(files: Files): Promise<string> {
  return new URL(`#${await pack(files)}`, location.href).href;
}

/** The words of all guesses in a text, to know a game by. */
function wordsIn(text: string): string[] {
  const calls = text.replace(/#.*/g, "").matchAll(/\.guess\((?:["']|W\.)(\p{L}+)/gu);
  return Array.from(calls, ([, word = ""]) => word.toUpperCase());
}

export function showMenu(current: shelf.Saved, open: (game: shelf.Saved) => void): void {
  const entry = (title: string, about: string, game: () => shelf.Saved) => {
    const choose = () => {
      dialog("menu").close();
      open(game());
    };
    return make("li", "", button("entry", choose, make("b", "", title), make("span", "", about)));
  };
  byId("examples").replaceChildren(
    ...examples.map((each) => entry(each.title, each.about, () => begin(each))),
  );
  const own = shelf.all().map((game) => {
    const when = new Date(game.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const words = wordsIn(Object.values(game.files)[0] ?? "").slice(0, MOST_WORDS_SHOWN);
    const about = [game.id === current.id ? "Open now" : when, words.join(" ")].filter(Boolean);
    const item = entry(game.title, about.join(": "), () => game);
    const remove = () => {
      if (!confirm(`Delete "${game.title}", of ${when}?`)) return;
      shelf.remove(game);
      item.remove();
    };
    const ariaLabel = `Delete ${game.title}, of ${when}`;
    if (game.id !== current.id) {
      item.append(Object.assign(button("quiet", remove, "Delete"), { ariaLabel }));
    }
    return item;
  });
  byId("own").replaceChildren(...own);
  byId("own-games").hidden = !own.length;
  dialog("menu").showModal();
}

/** `play` is for a puzzle that is not open yet. */
export async function showLink(files: Files, about: string, play?: () => void): Promise<void> {
  const link = await linkTo(files);
  const field = byId("link", HTMLInputElement);
  field.value = link;
  byId("link-about").textContent = about;
  copies(byId("copy-link"), "Copy link", () => link);
  byId("play-link").hidden = !play;
  byId("play-link").onclick = () => {
    dialog("sharing").close();
    play?.();
  };
  dialog("sharing").showModal();
  field.select();
}

export function showMaker(checker: Checker, open: (game: shelf.Saved) => void): void {
  const form = byId("order", HTMLFormElement);
  const status = byId("order-status");
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  let isWanted = true;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const order: Order = {
      word: field("word").value.trim(),
      mode: field("hard").checked ? "hard" : "normal",
      rows: field("kind").value === "riddle" ? Number(field("rows").value) : null,
    };
    status.textContent = "Making it…";
    try {
      const { files, warnings } = await checker.ask("make", order);
      if (!isWanted) return;
      dialog("maker").close();
      const about = ["Send this link to a friend. It does not show the word.", ...warnings];
      await showLink(files, about.join(" "), () => {
        open(shelf.ofLink(order.rows ? "Your riddle" : "Your puzzle", files));
      });
    } catch (error) {
      status.textContent = (error as Error).message;
    }
  };
  dialog("maker").onclose = () => {
    isWanted = false;
    form.reset(); // the word does not stay in the page
    status.textContent = "";
  };
  dialog("maker").showModal();
}
