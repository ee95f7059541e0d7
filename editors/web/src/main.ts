// The page: which game is open, and what each button does.

import { begin, helped, sealed } from "./catalogue";
import { type Board, Checker, Refusal } from "./checker";
import { showLink, showMaker, showMenu } from "./dialogs";
import { byId } from "./dom";
import { Guess, type Pending } from "./guess";
import { Helper } from "./helper";
import { Hints } from "./hints";
import { listen } from "./keys";
import { LinkError, unpack } from "./link";
import { offerRepairs, say } from "./message";
import { Panels } from "./panels";
import { showNews } from "./progress";
import { Session } from "./session";
import * as shelf from "./shelf";

/** What a reload comes back to. */
interface Tab {
  game: shelf.Saved;
  pending?: Pending;
  line?: number;
}

let game: shelf.Saved;
let checker = newChecker(); // first of all, since it takes longest

const session = new Session({
  edited(files) {
    game = shelf.edited(game, files);
    say("");
    remember();
    if (shelf.store(game)) askToPersist();
    else notify("This browser is not saving your game. Share it as a link to keep it.");
  },
  checked(board) {
    panels.show(board);
    guess.redraw();
    if (!(board instanceof Refusal)) coach(board);
    keepOffline();
  },
});
const guess = new Guess(session, remember);
const searcher = new Helper(session);
const panels = new Panels(session, searcher, () => checker);
const hints = new Hints(session, guess, searcher, () => checker);

function newChecker(): Checker {
  return new Checker((news) => {
    showNews(byId("progress"), news, restart);
  });
}

function restart(): void {
  checker.stop();
  checker = newChecker();
  void session.use(checker);
}

function coach({ repairs, kind, hasReview }: Board): void {
  offerRepairs(guess.offersOf(repairs));
  if (kind === "copied" || hasReview) searcher.start();
}

/** A browser may lack what is asked of it, or refuse, and the game goes on. */
function once(ask: () => Promise<unknown>): () => void {
  let asked: Promise<unknown> | undefined;
  return () => {
    asked ??= Promise.resolve().then(ask).catch(console.warn);
  };
}

/** Only a while after the checker has started, so that fetching Z3 is not in the way of play. */
const keepOffline = once(async () => {
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await navigator.serviceWorker.register("offline.js");
});
/** Or else the browser may clear saved games, to make room or after a time without a visit. */
const askToPersist = once(() => navigator.storage.persist());

function notify(text: string): void {
  byId("notice-text").textContent = text;
  byId("notice").hidden = !text;
}

function complain(error: unknown): void {
  if (!(error instanceof LinkError)) throw error;
  notify(error.message);
}

function remember(pending?: Pending): void {
  try {
    sessionStorage.setItem(
      location.pathname,
      JSON.stringify({ game, pending, line: session.place.line } satisfies Tab),
    );
  } catch {
    // Where there is no storage, an edit says so.
  }
}

function remembered(): Tab {
  try {
    return JSON.parse(sessionStorage.getItem(location.pathname) ?? "") as Tab;
  } catch {
    return { game: shelf.all()[0] ?? begin(sealed) };
  }
}

/** Another tab may have played on since the game was read, so it is read again. */
function open(chosen: shelf.Saved, { pending, line }: Partial<Tab> = {}): void {
  const stored = shelf.find(chosen.id);
  game = stored && (stored.edits ?? 0) >= (chosen.edits ?? 0) ? stored : chosen;
  notify("");
  say("");
  offerRepairs([]);
  history.replaceState(null, "", location.pathname + location.search); // the link has been read
  if (checker.hasFailed) restart(); // the last game may have been the cause
  session.setEditing(false);
  session.open(game.files, line);
  panels.reset();
  guess.reset(pending);
  session.focus();
}

/** Open what the address asks for. Without a link that can be opened, the tab stays as it was. */
async function arrive(): Promise<void> {
  const [fragment, tab] = [location.hash.slice(1), remembered()];
  try {
    if (fragment) open(shelf.ofLink("From a link", await unpack(fragment)));
    else open(tab.game, tab);
  } catch (error) {
    open(tab.game, tab);
    complain(error);
  }
}

const actions: Record<string, () => unknown> = {
  "new-game": () => {
    open(begin(sealed));
  },
  help: () => {
    open(begin(helped));
  },
  games: () => {
    showMenu(game, open);
  },
  make: () => {
    showMaker(checker, open);
  },
  share: () =>
    showLink(session.files, "It holds your files as they are now, guesses included.").catch(
      complain,
    ),
  edit: () => {
    guess.reset();
    session.setEditing(!session.isEditing);
  },
  hint: () => hints.next(),
  dismiss: () => {
    notify("");
  },
};
for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;
listen(guess, session, () => {
  panels.showBoard();
});
onhashchange = arrive;
shelf.watch(
  () => game,
  (changed) => {
    game = changed;
    say("");
    session.follow(changed.files);
    guess.redraw();
  },
);

await arrive();
await session.use(checker);
