import type { Database } from "./index.ts";

/**
 * A query whose SQL is written once, with `sql.placeholder` for what varies. Writing it takes this process longer
 * than sending it does, which counts for the few that every page makes.
 */
export function prepared<Query>(write: (db: Database) => { prepare(name: string): Query }): (db: Database) => Query {
  const written = new WeakMap<Database, Query>();
  return (db) => {
    const query = written.get(db) ?? write(db).prepare("");
    written.set(db, query);
    return query;
  };
}
