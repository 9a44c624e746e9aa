import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import type { Database } from "./database/index.ts";

const CHANNEL = "fair_review";

/**
 * Tells whoever waits, in any process, that something is worth looking at again. A signal carries no data and may be
 * missed, so a waiter reads the database after every wait and never waits without a limit.
 */
export type Signals = {
  /** Inside a transaction, the signal goes out when that commits. */
  send(...topics: string[]): Promise<void>;
  /** Yields at once, and then after each signal or `everyMs` without one, until `stop` aborts. */
  watch(topics: readonly string[], everyMs: number, stop: AbortSignal): AsyncIterable<void>;
};

export async function openSignals(db: Database): Promise<Signals> {
  const emitter = new EventEmitter().setMaxListeners(0);
  await db.listen(CHANNEL, (topic) => emitter.emit(topic));

  async function* watch(topics: readonly string[], everyMs: number, stop: AbortSignal): AsyncIterable<void> {
    let wake = (): void => {};
    const onSignal = (): void => wake();
    for (const topic of topics) emitter.on(topic, onSignal);
    stop.addEventListener("abort", onSignal);
    try {
      while (!stop.aborted) {
        // Armed before the yield, so that a signal that arrives while the waiter works is not lost.
        const signalled = new Promise<void>((resolve) => (wake = resolve));
        yield;
        const timer = setTimeout(onSignal, everyMs);
        await signalled;
        clearTimeout(timer);
      }
    } finally {
      for (const topic of topics) emitter.off(topic, onSignal);
      stop.removeEventListener("abort", onSignal);
    }
  }

  async function send(...topics: string[]): Promise<void> {
    if (topics.length > 0)
      await db.execute(
        sql`select pg_notify(${CHANNEL}, topic) from unnest(string_to_array(${topics.join("\n")}, chr(10))) topic`,
      );
  }

  return { watch, send };
}
