// The games that the page can open by itself. `catalogue` in python/playground/puzzles.py makes them.

import type { Files } from "./link";
import { fresh, type Saved } from "./shelf";

export interface Example {
  title: string;
  about: string;
  files: Files;
  boards: number;
}

declare const CATALOGUE: {
  tokens: Record<number, string[]>;
  sealed: Example;
  helped: Example;
  examples: Example[];
};

export const { tokens, sealed, helped, examples } = CATALOGUE;

/** A new game of this kind, with a target that is taken by chance. */
export function begin({ title, files, boards }: Example): Saved {
  const choices = tokens[boards] ?? [];
  const token = choices[Math.floor(Math.random() * choices.length)] ?? "";
  const texts = Object.entries(files).map(([name, text]) => [name, text.replace("TOKEN", token)]);
  return fresh(title, Object.fromEntries(texts) as Files);
}
