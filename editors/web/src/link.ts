// Links: the files of a game, after the `#` of an address. docs/internals/formats.md has the format.

/** Texts by the names of their files. The first is the one to show. */
export type Files = Record<string, string>;

/** Its message names the cause, for the player. */
export class LinkError extends Error {}

const VERSION = 1;
const LONGEST_LINK = 50_000;
const MOST_BYTES = 200_000;
const MOST_FILES = 10;
const FILE_NAME = /^[A-Za-z]\w{0,63}\.py$/;

const DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";
const LIMITS = `${String(MOST_BYTES / 1000)} kB of text, in ${LONGEST_LINK.toLocaleString("en")} characters`;
const OVERSIZED = `This link is too large to open. A link can hold ${LIMITS}.`;

/** What follows the `#` in a link to these files. */
export async function pack(files: Files): Promise<string> {
  const json = new Blob([JSON.stringify({ files })]);
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v${String(VERSION)}.${body}`;
  if (json.size > MOST_BYTES || fragment.length > LONGEST_LINK) {
    throw new LinkError(`This game is too large for a link, which can hold ${LIMITS}.`);
  }
  return fragment;
}

/** The files in what follows the `#` of a link. */
export async function unpack(fragment: string): Promise<Files> {
  if (fragment.length > LONGEST_LINK) throw new LinkError(OVERSIZED);
  // A link often takes along what follows it, such as a full stop or a tracker's parameters.
  const [, version, body] = /^v([1-9]\d*)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new LinkError("This link is from a newer playground. Go online, and open it again.");
  }
  try {
    const binary = atob((body ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const text = await inflate(Uint8Array.from(binary, (each) => each.charCodeAt(0)));
    return checked((JSON.parse(text) as { files: unknown }).files);
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
}

/** It stops at the limit, since a short link can stand for a vast text. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = stream.getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new LinkError(OVERSIZED);
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}

/** Only modules are let in, so that a link can bring no settings and name no other folder. */
export function checked(files: unknown): Files {
  const entries = Object.entries(files as Record<string, unknown>);
  if (!entries.length || entries.some(([, text]) => typeof text !== "string")) {
    throw new LinkError(DAMAGED);
  }
  if (entries.length > MOST_FILES || entries.some(([name]) => !FILE_NAME.test(name))) {
    const allowed = `${String(MOST_FILES)} Python files, with plain names such as game.py`;
    throw new LinkError(`This link was not opened. A link can hold only up to ${allowed}.`);
  }
  return files as Files;
}
