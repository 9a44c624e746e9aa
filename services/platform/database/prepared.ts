import type { Database } from "./index.ts";

export type Written<Query> = { prepare(name: string): Query; toSQL(): { sql: string } };

/**
 * A query whose SQL is written once, with `sql.placeholder` for what varies. Writing it takes longer than running it,
 * which counts for the most asked. Each `variant` is kept for good, so there must be few.
 */
export function writtenOnce<Query, Variant extends unknown[]>(
  write: (db: Database, ...variant: Variant) => Written<Query>,
): (db: Database, ...variant: Variant) => Query {
  const kept = new WeakMap<Database, Map<string, Query>>();
  return (db, ...variant) => {
    const queries = kept.get(db) ?? new Map<string, Query>();
    const key = JSON.stringify(variant);
    const query = queries.get(key) ?? write(db, ...variant).prepare("");
    kept.set(db, queries.set(key, query));
    return query;
  };
}

/** Written once, and also planned once for each connection. One plan must suit every value, so it is for look-ups by key. */
export function prepared<Query>(write: (db: Database) => Written<Query>): (db: Database) => Query {
  return writtenOnce((db) => {
    const written = write(db);
    db.keepPlanOf(written.toSQL().sql);
    return written;
  });
}
