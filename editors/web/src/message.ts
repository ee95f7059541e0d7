// What the page says under the board, and what it says to a screen reader alone.

import { button, byId, make, withTiles } from "./dom";

/** A button beside a message. */
export interface Offer {
  title: string;
  take: () => unknown;
}

type Kind = "plain" | "error" | "searching";
let current: Kind | undefined;

/** The kind of the message that stands, if one does. */
export const saying = () => current;

/** Without a text, the place goes back to saying how to play. */
export function say(text: string, offers: Offer[] = [], kind: Kind = "plain"): void {
  current = text ? kind : undefined;
  const buttons = offers.map(({ title, take }) => button("fix", take, title));
  const message = byId("message");
  message.className = kind;
  message.replaceChildren(...(text ? [make("p", "", ...withTiles(text)), ...buttons] : []));
  byId("advice").scrollTop = 0;
}

export function announce(text: string): void {
  byId("announced").textContent = text;
}
