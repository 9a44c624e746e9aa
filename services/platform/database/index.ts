import { AsyncLocalStorage } from "node:async_hooks";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import { takeTurns } from "../in-turn.ts";
import type { Driver, Run } from "./driver.ts";

export type Database = Omit<PgRemoteDatabase, "transaction"> & {
  /**
   * Runs `work` in one transaction. Every query, job and event started inside it joins that transaction by itself, so
   * there is no second handle to pass around, and none to forget: on the embedded database that would be a deadlock.
   */
  transaction<T>(work: () => Promise<T>): Promise<T>;
  /**
   * Has `finish` run as the last step of the transaction, once, with all the ids that it was given on the way. Outside
   * a transaction it runs now, in one of its own.
   */
  beforeCommit(finish: Finish, ids: readonly string[]): Promise<void>;
  /** Until the transaction ends, makes every other one that asks for the same name wait, in any process. */
  lock(name: string): Promise<void>;
  /** Plain SQL, for the libraries that bring their own. */
  run: Run;
  listen: Driver["listen"];
  close: Driver["close"];
};

type Finish = (db: Database, ids: readonly string[]) => Promise<void>;

/** `run` is dropped when the transaction ends, since a timer started inside it would still see this context. */
type Transaction = { run: Run | undefined; lastSteps: Map<Finish, Set<string>> };

export function createDatabase(driver: Driver): Database {
  const current = new AsyncLocalStorage<Transaction>();
  const run: Run = (statement) => (current.getStore()?.run ?? driver.run)(statement);

  function transaction<T>(work: () => Promise<T>): Promise<T> {
    if (current.getStore()?.run) return work();
    return driver.reserve(async (reserved) => {
      // A connection takes one statement at a time, but `work` may start several at once.
      const inTurn = takeTurns();
      let failure: unknown;
      const runInTurn: Run = (statement) =>
        inTurn(() => reserved(statement)).catch((error: unknown) => {
          failure ??= error;
          throw error;
        });
      const open: Transaction = { run: runInTurn, lastSteps: new Map() };
      const end = (text: "commit" | "rollback"): Promise<unknown> => {
        open.run = undefined;
        return runInTurn({ text });
      };
      await runInTurn({ text: "begin" });
      try {
        const result = await current.run(open, async () => {
          const done = await work();
          for (const [finish, ids] of open.lastSteps) await finish(db, [...ids]);
          return done;
        });
        // After a failed statement PostgreSQL answers a commit by rolling back, without a word.
        if (failure) throw failure;
        await end("commit");
        return result;
      } catch (error) {
        await end("rollback").catch(() => {});
        throw error;
      }
    });
  }

  function beforeCommit(finish: Finish, ids: readonly string[]): Promise<void> {
    return transaction(async () => {
      const steps = current.getStore()?.lastSteps;
      const gathered = steps?.get(finish) ?? new Set();
      for (const id of ids) steps?.set(finish, gathered.add(id));
    });
  }

  async function lock(name: string): Promise<void> {
    if (!current.getStore()?.run) throw new Error(`The lock "${name}" was asked for outside a transaction`);
    await run({ text: "select pg_advisory_xact_lock(hashtextextended($1, 0))", params: [name] });
  }

  const queries = drizzle(
    async (text, params, method) => ({
      rows: await run({ text, params, rowMode: method === "all" ? "array" : "object" }),
    }),
    { casing: "snake_case" },
  );
  const db = Object.assign(queries, {
    transaction,
    beforeCommit,
    lock,
    run,
    listen: driver.listen,
    close: driver.close,
  });
  return db;
}

/** For a command that is done with the database when `work` is. */
export function withDatabase<T>(driver: Driver, work: (db: Database) => Promise<T>): Promise<T> {
  return work(createDatabase(driver)).finally(driver.close);
}

/** The row of a query that always gives one, such as an insert with `returning`. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error("The query gave no row");
  return row;
}
