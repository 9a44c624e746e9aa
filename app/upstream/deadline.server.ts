/** A limit on one call, which also ends when the browser that asked for it has gone. */
export type Deadline = {
  signal: AbortSignal;
  hasPassed(): boolean;
  /** Settles with `work`, or rejects when the deadline ends. The in-process `fetch` does not stop by itself. */
  race<T>(work: Promise<T>): Promise<T>;
  /** Passes a body on, and starts the time afresh at each piece, which makes the limit one on silence. */
  keepAlive(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
  /** For a call of which nothing is left. */
  lift(): void;
  /** Also cancels whatever is left of the call. */
  end(): void;
};

/** Made once: without a reason, each abort builds an error with a stack that nobody reads. */
const ENDED = new DOMException("The call has ended", "AbortError");

export function startDeadline(milliseconds: number, cancelled?: AbortSignal): Deadline {
  const controller = new AbortController();
  const { signal } = controller;
  const racing = new Set<(reason: unknown) => void>();
  let hasPassed = false;

  const timer = setTimeout(() => {
    hasPassed = true;
    end();
  }, milliseconds);

  function lift(): void {
    clearTimeout(timer);
    cancelled?.removeEventListener("abort", end);
  }

  function end(): void {
    lift();
    controller.abort(ENDED);
    for (const reject of racing) reject(ENDED);
  }

  if (cancelled?.aborted) end();
  else cancelled?.addEventListener("abort", end);

  function race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal.aborted) reject(ENDED);
      racing.add(reject);
      work.then(resolve, reject).then(() => racing.delete(reject));
    });
  }

  async function* keepAlive(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    const pieces = body[Symbol.asyncIterator]();
    try {
      for (let piece = await race(pieces.next()); !piece.done; piece = await race(pieces.next())) {
        timer.refresh();
        yield piece.value;
      }
    } finally {
      pieces.return?.().catch(() => {});
    }
  }

  return { signal, hasPassed: () => hasPassed, race, keepAlive, lift, end };
}
