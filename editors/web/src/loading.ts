// Fetching the site's own files, so that a failure has its true cause and a retry can succeed.

const PATIENCE = 20_000; // milliseconds without a byte
const plainFetch = fetch.bind(globalThis);

/**
 * The bytes of a file that is no page. It asks past the browser's cache, which may have kept a bad
 * reply. A script is downloaded so before it is loaded, since a browser gives no cause for those.
 */
export async function download(
  address: string | URL | Request,
  counted?: (bytes: number) => void,
): Promise<Blob> {
  const patience = new AbortController();
  const wait = () => setTimeout(patience.abort.bind(patience), PATIENCE);
  const lost = () => {
    if (patience.signal.aborted) throw new Error("the site does not answer");
    throw new Error(navigator.onLine ? "the site cannot be reached" : "you are offline");
  };
  let timer = wait();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = wait();
      counted?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const { signal } = patience;
    const response = await plainFetch(address, { cache: "no-cache", signal }).catch(lost);
    if (!response.ok) throw new Error(`the site answered with ${String(response.status)}`);
    if (response.headers.get("content-type")?.includes("html")) {
      throw new Error("the site sent a web page in its place");
    }
    return new Blob([
      await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(lost),
    ]);
  } finally {
    clearTimeout(timer);
  }
}

export function causeOf(error: unknown): string {
  const said = error instanceof Error ? error.message : String(error);
  return said.trim().split("\n").at(-1) ?? "";
}
