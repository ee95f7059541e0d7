// The page: which game is open, and what each button does.

import { Checker } from "./checker";
import { type Example, showLink, showMaker, showMenu } from "./dialogs";
import { byId } from "./dom";
import { LinkError, unpack } from "./link";
import { Panels } from "./panels";
import { showNews } from "./progress";
import { Session } from "./session";
import * as shelf from "./shelf";

/** From `catalogue` in python/playground/puzzles.py. */
declare const CATALOGUE: { tokens: string[]; blank: string; examples: Example[] };

let game: shelf.Saved;
let checker = newChecker(); // first of all, since it takes longest

const session = new Session({
  edited(files) {
    game = { ...game, files, untouched: false };
    byId("message").textContent = "";
    keep();
  },
  checked(board) {
    panels.show(board);
    keepOffline();
  },
  told(message) {
    byId("message").textContent = message;
    byId("message").scrollIntoView({ block: "nearest" });
  },
});
const panels = new Panels(session, () => checker);

function newChecker(): Checker {
  return new Checker((news) => {
    showNews(byId("progress"), news, restart);
  });
}

function restart(): void {
  checker = newChecker();
  void session.use(checker);
}

let isKept = false;
/** Only after the first colours, so that fetching Z3 is not in their way. */
function keepOffline(): void {
  if (!isKept && "serviceWorker" in navigator) {
    navigator.serviceWorker.register("offline.js").catch(console.warn);
  }
  isKept = true;
}

function notify(text: string): void {
  byId("notice-text").textContent = text;
  byId("notice").hidden = !text;
}

function complain(error: unknown): void {
  if (!(error instanceof LinkError)) throw error;
  notify(error.message);
}

function keep(): void {
  if (!shelf.keep(game))
    notify("This browser is not saving your game. Share it as a link to keep it.");
}

function open(chosen: shelf.Saved): void {
  game = chosen;
  notify("");
  for (const other of shelf.all()) if (other.untouched && other.id !== game.id) shelf.remove(other);
  keep();
  // A reload comes back to this game. The link is taken off, as it would undo later guesses.
  history.replaceState(game.id, "", location.pathname + location.search);
  byId("message").textContent = "";
  if (checker.hasFailed) restart(); // the last game may have been the cause
  panels.reset();
  session.open(game.files);
  session.focus();
}

function newGame(): shelf.Saved {
  const { tokens, blank } = CATALOGUE;
  const token = tokens[Math.floor(Math.random() * tokens.length)] ?? "";
  return shelf.gameOf("Sealed game", { "game.py": blank.replace("TOKEN", token) }, true);
}

function lastGame(): shelf.Saved {
  const games = shelf.all();
  return games.find(({ id }) => id === history.state) ?? games[0] ?? newGame();
}

/** Open what the address asks for. A link that cannot be opened leaves `otherwise` open. */
async function arrive(otherwise: () => shelf.Saved): Promise<void> {
  const fragment = location.hash.slice(1);
  try {
    open(fragment ? shelf.gameOf("From a link", await unpack(fragment), false) : otherwise());
    if (fragment && shelf.all().length > 1)
      notify("Your earlier games are still there, under Games.");
  } catch (error) {
    open(otherwise());
    complain(error);
  }
}

byId("new-game").onclick = () => {
  open(newGame());
};
byId("games").onclick = () => {
  showMenu(CATALOGUE.examples, game, open);
};
byId("make").onclick = () => {
  showMaker(checker, open);
};
byId("share").onclick = () =>
  showLink(session.files, "It holds your files as they are now, guesses included.").catch(complain);
byId("dismiss").onclick = () => {
  notify("");
};
// A letter goes into a guess even after a click elsewhere, or where a game has none open yet.
document.onkeydown = (event) => {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  const takers = session.isAdrift ? "dialog" : "dialog, .cm-editor";
  const isTaken = ctrlKey || metaKey || altKey || (target as Element).closest(takers);
  if (isTaken || !/^\p{L}$/u.test(key)) return;
  event.preventDefault();
  session.press(key);
  session.focus();
};
onhashchange = () => arrive(() => game);
shelf.watch((changed) => {
  if (changed.id !== game.id) return;
  game = changed;
  session.follow(changed.files);
});

await arrive(lastGame);
await session.use(checker);
