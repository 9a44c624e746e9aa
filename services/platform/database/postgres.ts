import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { DATE_TYPE, type Driver, type Run } from "./driver.ts";

pg.types.setTypeParser(DATE_TYPE, (text) => text);

export const APPLICATION_NAME = "fair-review";

const OLDEST_VERSION = 15;
const HEARTBEAT_MS = 3000;
const SILENCE_MS = 8000;

export async function connectPostgres(connectionString: string, log: Log): Promise<Driver> {
  const config = {
    connectionString,
    application_name: APPLICATION_NAME,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
  };
  const pool = new pg.Pool(config);
  const closing = new AbortController();
  const { signal } = closing;
  function onLost(error: unknown): void {
    // The pool's end does not wait for its connections, so the server may still cut one off.
    if (!signal.aborted) log.error("database connection lost", error);
  }
  const pooled = new Set<pg.PoolClient>();
  pool.on("error", onLost);
  pool.on("connect", (client) => pooled.add(client)).on("remove", (client) => pooled.delete(client));
  await requireUsable(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  const listeners = new Set<pg.Client>();

  async function listen(channel: string, onMessage: (payload: string) => void): Promise<void> {
    const client = new pg.Client({ ...config, query_timeout: SILENCE_MS });
    client.on("error", onLost).on("notification", ({ payload }) => onMessage(payload ?? ""));
    try {
      await client.connect();
      await client.query(`listen ${client.escapeIdentifier(channel)}`);
    } catch (error) {
      client.connection.stream.destroy();
      throw error;
    }
    listeners.add(client);
    void watch(client).then(async (endAbandoned) => {
      listeners.delete(client);
      while (!signal.aborted) {
        try {
          await listen(channel, onMessage);
          return await endAbandoned().catch(onLost);
        } catch {
          await sleep(1000);
        }
      }
    });
  }

  /**
   * In a failover every connection falls silent without being closed. No limit on queries could tell that from a long
   * migration or a wait for a lock, so the listening connection has a heartbeat, and when that stops all are dropped.
   * Gives the function that ends their sessions, which keep their locks if the same server comes back.
   */
  async function watch(client: pg.Client): Promise<() => Promise<unknown>> {
    let heardAt: string | undefined;
    const ended = new Promise((resolve) => client.once("end", resolve));
    try {
      for (;;) {
        heardAt = (await client.query("select now()::text")).rows[0].now;
        await Promise.race([ended, sleep(HEARTBEAT_MS, undefined, { signal })]);
      }
    } catch (error) {
      if (signal.aborted || !String(error).includes("timeout")) return async () => client.end();
      onLost(error);
    }
    const silent = [client, ...pooled];
    const ids = silent.map((each) => ("processID" in each ? each.processID : null));
    for (const { connection } of silent) connection.stream.destroy();
    return () =>
      pool.query(
        `select pg_terminate_backend(pid) from pg_stat_activity where pid = any($1) and application_name = $2
          and backend_start < $3::timestamptz + $4 * interval '1 millisecond'`,
        [ids, APPLICATION_NAME, heardAt, HEARTBEAT_MS],
      );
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
      closing.abort();
      await Promise.all([pool.end(), ...[...listeners].map((client) => client.end())]);
    },
  };
}

async function requireUsable(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query(`select current_setting('server_version_num')::int / 10000 as version,
      current_setting('server_encoding') as encoding`)
    .catch((error: unknown) => {
      throw new OperatorError({
        zh: `无法使用 DATABASE_URL 所指的数据库：${error}`,
        en: `The database at DATABASE_URL cannot be used: ${error}`,
      });
    });
  const [{ version, encoding }] = rows;
  if (version < OLDEST_VERSION)
    throw new OperatorError({
      zh: `DATABASE_URL 所指的是 PostgreSQL ${version}。请改用 ${OLDEST_VERSION} 或更高版本。`,
      en: `The server at DATABASE_URL is PostgreSQL ${version}. Use version ${OLDEST_VERSION} or later.`,
    });
  if (encoding !== "UTF8")
    throw new OperatorError({
      zh: `DATABASE_URL 所指数据库的编码是 ${encoding}。请用 createdb -E UTF8 -T template0 新建一个数据库。`,
      en: `The database at DATABASE_URL is encoded in ${encoding}. Make one with createdb -E UTF8 -T template0.`,
    });
}

function runOn(connection: pg.Pool | pg.PoolClient): Run {
  return async ({ text, params: values, rowMode }) => {
    const results = await (rowMode === "array"
      ? connection.query({ text, values, rowMode })
      : connection.query({ text, values }));
    return [results].flat().at(-1)?.rows ?? [];
  };
}
