// Making elements. Strings only ever become text nodes, so a link's text cannot become markup.

type Child = Node | string;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, onclick: () => unknown, ...children: Child[]) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick });
}

/** The element of index.html that has this id. */
export function byId(id: string): HTMLElement;
export function byId<E extends HTMLElement>(id: string, kind: new () => E): E;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${id}`);
}

/** A picture to the eye, and its label to a screen reader. */
export function pictured<E extends HTMLElement>(element: E, ariaLabel: string): E {
  return Object.assign(element, { role: "img", ariaLabel });
}

/** What each mark is called. It is also the class that gives a tile its colour and its shape. */
export const COLOURS: Record<string, string> = { g: "green", y: "yellow", b: "grey" };
const SQUARES: Record<string, string> = {
  "🟩": "green",
  "🟨": "yellow",
  "⬜": "grey",
  "⬛": "blank",
};

/** A text with its coloured squares drawn as tiles, which differ in shape too and need no font. */
export function withTiles(text: string): Child[] {
  return text.split(/([🟩🟨⬜⬛]+)/u).map((part, index) => {
    if (index % 2 === 0) return part;
    const squares = Array.from(part);
    const tiles = squares.map((square) => make("i", SQUARES[square] ?? "", square));
    return pictured(make("span", "marks", ...tiles), squares.map((s) => SQUARES[s]).join(", "));
  });
}

/** Make a button copy some text, and say for a moment whether it did. */
export function copies(
  control: HTMLElement,
  label: string,
  text: () => string | Promise<string>,
): void {
  control.textContent = label;
  control.onclick = async () => {
    try {
      await navigator.clipboard.writeText(await text());
      control.textContent = "Copied";
    } catch {
      control.textContent = "Select it and copy";
    }
    setTimeout(() => (control.textContent = label), 2000);
  };
}
