// What the page says under the board, and what it says to a screen reader alone.

import { button, byId, make, withTiles } from "./dom";

/** A button beside a message. */
export interface Offer {
  title: string;
  take: () => unknown;
}

type Kind = "plain" | "error" | "searching" | "correcting";
let current: Kind | undefined;

/** The kind of the message that stands, if one does. */
export const saying = () => current;

/** Without a text, the place goes back to saying how to play. */
export function say(text: string, offers: Offer[] = [], kind: Kind = "plain"): void {
  current = text ? kind : undefined;
  byId("message").className = kind;
  fill("message", text, offers);
  byId("advice").scrollTop = 0;
}

/** They stand below any hint for as long as no likely answer fits. */
export function offerRepairs(offers: Offer[]): void {
  const count = offers.length > 1 ? `${String(offers.length)} changes` : "One change";
  fill("repairs", offers.length ? `No likely answer fits. ${count} would let one:` : "", offers);
}

function fill(id: string, text: string, offers: Offer[]): void {
  const buttons = offers.map(({ title, take }) => button("fix", take, title));
  byId(id).replaceChildren(...(text ? [make("p", "", ...withTiles(text)), ...buttons] : []));
}

export function announce(text: string): void {
  byId("announced").textContent = text;
}
