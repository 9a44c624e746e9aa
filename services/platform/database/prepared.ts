import type { Database } from "./index.ts";

export type Written<Query> = { prepare(name: string): Query; toSQL(): { sql: string } };

/**
 * A query whose SQL is written once, with `sql.placeholder` for what varies, and which PostgreSQL plans once for each
 * connection. Those two steps take longer than running it, which counts for the few that are asked most. One plan
 * must suit every value. Each `variant` is kept for good, so there must be few.
 */
export function prepared<Query, Variant extends unknown[]>(
  write: (db: Database, ...variant: Variant) => Written<Query>,
  isLookUp = false,
): (db: Database, ...variant: Variant) => Query {
  const kept = new WeakMap<Database, Map<string, Query>>();
  return (db, ...variant) => {
    const queries = kept.get(db) ?? new Map<string, Query>();
    const key = JSON.stringify(variant);
    const known = queries.get(key);
    if (known) return known;
    const written = write(db, ...variant);
    db.keepPlanOf(written.toSQL().sql, isLookUp);
    const query = written.prepare("");
    kept.set(db, queries.set(key, query));
    return query;
  };
}

/** A `prepared` query that reads a few rows by an index. It travels with others, which all wait if it is slow. */
export function lookUp<Query>(write: (db: Database) => Written<Query>): (db: Database) => Query {
  return prepared(write, true);
}
