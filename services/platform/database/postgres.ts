import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { DATE_TYPE, type Driver, type Run } from "./driver.ts";

pg.types.setTypeParser(DATE_TYPE, (text) => text);

export const APPLICATION_NAME = "fair-review";

export async function connectPostgres(connectionString: string, log: Log): Promise<Driver> {
  const config = { connectionString, application_name: APPLICATION_NAME, connectionTimeoutMillis: 10_000 };
  const pool = new pg.Pool(config);
  let isClosed = false;
  function onLost(error: unknown): void {
    // The pool's end does not wait for its connections, so the server may still cut one off.
    if (!isClosed) log.error("database connection lost", error);
  }
  pool.on("error", onLost);
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw new OperatorError({
      zh: `无法使用 DATABASE_URL 所指的数据库：${error}`,
      en: `The database at DATABASE_URL cannot be used: ${error}`,
    });
  }

  const listeners = new Set<pg.Client>();

  async function listen(channel: string, onMessage: (payload: string) => void): Promise<void> {
    const client = new pg.Client(config);
    client.on("error", onLost).on("notification", ({ payload }) => onMessage(payload ?? ""));
    await client.connect();
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
    listeners.add(client);
    client.once("end", async () => {
      listeners.delete(client);
      while (!isClosed) {
        try {
          return await listen(channel, onMessage);
        } catch {
          await sleep(1000);
        }
      }
    });
  }

  return {
    run: runOn(pool),
    async reserve(work) {
      const client = await pool.connect();
      // The pool listens for errors on idle connections only, and an error nobody listens for ends the process.
      client.on("error", onLost);
      try {
        return await work(runOn(client));
      } finally {
        client.off("error", onLost).release();
      }
    },
    listen,
    async close() {
      isClosed = true;
      await Promise.all([pool.end(), ...[...listeners].map((client) => client.end())]);
    },
  };
}

function runOn(connection: pg.Pool | pg.PoolClient): Run {
  return async ({ text, params: values, rowMode }) => {
    const results = await (rowMode === "array"
      ? connection.query({ text, values, rowMode })
      : connection.query({ text, values }));
    return [results].flat().at(-1)?.rows ?? [];
  };
}
