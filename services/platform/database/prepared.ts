import type { Database } from "./index.ts";

type Written<Query> = { prepare(name: string): Query; toSQL(): { sql: string } };

/**
 * A query whose SQL is written once, with `sql.placeholder` for what varies, and which PostgreSQL plans once for each
 * connection. Those two steps take longer than running it, which counts for the few that every page makes. One plan
 * must suit every value, so it is for look-ups by key.
 */
export function prepared<Query>(write: (db: Database) => Written<Query>): (db: Database) => Query {
  const queries = new WeakMap<Database, Query>();
  return (db) => {
    const known = queries.get(db);
    if (known) return known;
    const written = write(db);
    db.keepPlanOf(written.toSQL().sql);
    const query = written.prepare("");
    queries.set(db, query);
    return query;
  };
}
