/** One request to the model's server: its time limits, its retries, and what each way of failing is called. */
import { setTimeout as sleep } from "node:timers/promises";
import { chunksOf, textWithin } from "#contract/streams.ts";
import type { Log } from "../log.ts";
import { kindOfError, kindOfStatus, ModelFailure } from "./failure.ts";
import { contentOf } from "./reply.ts";

export type Server = { baseUrl: string; headers: Record<string, string>; timeoutMs: number; log: Log };

const MOST_ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
/** A reply may take this many timeouts in all, or a server that sends only keep-alives would hold its caller for ever. */
const TIMEOUTS_IN_ALL = 5;
/** Each token comes in an event of some 300 bytes, so this is about 100,000 tokens: a model that is going in circles. */
const MOST_BYTES = 32 * 2 ** 20;
const MOST_ERROR_BYTES = 2 ** 16;

/** Only a status is retried, and that comes before any content, so nothing is ever passed on twice. */
export async function* complete(server: Server, body: object, cancelled?: AbortSignal): AsyncIterable<string> {
  cancelled?.throwIfAborted();
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  cancelled?.addEventListener("abort", hangUp);
  const deadline = setTimeout(hangUp, server.timeoutMs * TIMEOUTS_IN_ALL);

  async function inTime<T>(wait: Promise<T>): Promise<T> {
    const silence = setTimeout(hangUp, server.timeoutMs);
    return wait.finally(() => clearTimeout(silence));
  }

  async function open(attempt: number): Promise<Response> {
    const response = await inTime(
      fetch(`${server.baseUrl}chat/completions`, {
        method: "POST",
        headers: { ...server.headers, "content-type": "application/json" },
        body: JSON.stringify(body),
        redirect: "manual",
        signal: connection.signal,
      }),
    );
    if (response.ok) return response;
    const said = await inTime(textWithin(response.body, MOST_ERROR_BYTES)).catch(() => "");
    server.log.info("model server refused", { status: response.status, attempt });
    const kind = kindOfError(said ?? "") ?? kindOfStatus(response.status);
    const waitMs = askedWait(response) ?? FIRST_WAIT_MS * 2 ** (attempt - 1) * (1 + Math.random() / 2);
    const mayPass = kind === "busy" || kind === "broken";
    if (!mayPass || attempt === MOST_ATTEMPTS || waitMs > LONGEST_WAIT_MS) throw new ModelFailure(kind);
    await sleep(waitMs, undefined, { signal: connection.signal });
    return open(attempt + 1);
  }

  async function* bytesOf(response: Response): AsyncIterable<Uint8Array> {
    const chunks = chunksOf(response.body)[Symbol.asyncIterator]();
    let size = 0;
    for (let next = await inTime(chunks.next()); !next.done; next = await inTime(chunks.next())) {
      size += next.value.length;
      if (size > MOST_BYTES) throw new ModelFailure("cutOff");
      yield next.value;
    }
  }

  let response: Response | undefined;
  try {
    response = await open(1);
    yield* contentOf(response, bytesOf(response));
  } catch (error) {
    cancelled?.throwIfAborted();
    if (error instanceof ModelFailure) throw error;
    throw new ModelFailure(connection.signal.aborted ? "timeout" : response ? "cutOff" : "unreachable");
  } finally {
    clearTimeout(deadline);
    cancelled?.removeEventListener("abort", hangUp);
    // For a caller that stops reading early: the server goes on writing, and charging, until it is hung up on.
    hangUp();
  }
}

/** Retry-After is a number of seconds or a date. */
function askedWait({ headers }: Response): number | undefined {
  const asked = headers.get("retry-after") ?? "";
  const waitMs = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}
