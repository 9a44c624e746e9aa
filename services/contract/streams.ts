/** Bodies that cross HTTP a piece at a time, for the portal and the services alike. */

/** Well within the time after which the portal takes a silent stream for dead. */
export const HEARTBEAT_MS = 15_000;

/** Pulls from `source` only as fast as the reader reads, and ends it when the reader cancels. */
export function toStream(source: AsyncIterable<Uint8Array | string>): ReadableStream<Uint8Array> {
  const pieces = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(typeof value === "string" ? Buffer.from(value) : value);
    },
    cancel: () => void pieces.return?.().catch(() => {}),
  });
}

export async function* chunksOf(body: ReadableStream<Uint8Array> | null): AsyncIterable<Uint8Array> {
  const reader = body?.getReader();
  try {
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) yield piece.value;
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/** The whole body as text, or undefined as soon as it passes `maxBytes`. */
export async function textWithin(
  body: ReadableStream<Uint8Array> | null,
  maxBytes: number,
): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(body)) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Server-sent events, one JSON value each. */
export function eventResponse(events: AsyncIterable<unknown>): Response {
  async function* frames(): AsyncIterable<string> {
    for await (const event of events) yield `data: ${JSON.stringify(event)}\n\n`;
  }
  return new Response(toStream(frames()), {
    // A proxy that compresses or buffers would hold the events back.
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}

/** The `data` of each server-sent event. Comments and blank lines are passed over. */
export async function* eventsIn(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  for await (const line of linesIn(chunks)) if (line.startsWith("data:")) yield line.slice("data:".length).trim();
}

/** Each line that has ended, however the bytes were split. */
export async function* linesIn(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of chunks) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
