import { setImmediate as endOfTurn } from "node:timers/promises";
import type pg from "pg";

type Waiting = { send(client: pg.PoolClient): Promise<unknown>; fail(error: unknown): void };

export type Ask = <T>(query: (client: pg.PoolClient) => Promise<T>) => Promise<T>;

/**
 * Sends the queries that are asked in one turn of the event loop in one packet, to one connection of a pipelining pool.
 * Waking a PostgreSQL process for each takes longer than a look-up does. Each still succeeds or fails by itself.
 */
export function askTogether(pool: pg.Pool, onLost: (error: unknown) => void): Ask {
  const waiting: Waiting[] = [];

  async function sendWaiting(): Promise<void> {
    await endOfTurn();
    const client = await pool.connect();
    client.on("error", onLost).connection.stream.cork();
    const answers = waiting.splice(0).map(({ send }) => send(client));
    client.connection.stream.uncork();
    const hasFailed = (await Promise.allSettled(answers)).some(({ status }) => status === "rejected");
    // Given true, the pool closes the connection, as it does after a failed query of its own.
    client.off("error", onLost).release(hasFailed);
  }

  function failWaiting(error: unknown): void {
    for (const { fail } of waiting.splice(0)) fail(error);
  }

  return (query) =>
    new Promise((resolve, fail) => {
      const send: Waiting["send"] = (client) => {
        const answer = query(client);
        resolve(answer);
        return answer;
      };
      if (waiting.push({ send, fail }) === 1) sendWaiting().catch(failWaiting);
    });
}
