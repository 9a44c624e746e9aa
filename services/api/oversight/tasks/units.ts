/** The institutions that a task's documents can come from: its own, and those beneath. */
import { and, eq } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import type { Task } from "./access.ts";
import { comparable } from "./watch-words.ts";

export type Unit = { id: string; name: string };

/** All of them, or only the one of this name. */
export function listUnits(db: Database, { institutionId }: Task, name?: string): Promise<Unit[]> {
  return db
    .select({ id: institutions.id, name: institutions.name })
    .from(institutions)
    .where(and(isAtOrBeneath(institutions.id, institutionId), name ? eq(institutions.name, name) : undefined))
    .orderBy(institutions.level, institutions.name);
}

/** A work order must not go to the wrong unit, so only a full name that one unit alone bears is taken. */
export function unitFinder(units: readonly Unit[]): (name: string) => string | undefined {
  const byName = new Map<string, string | undefined>();
  for (const { id, name } of units) byName.set(comparable(name), byName.has(comparable(name)) ? undefined : id);
  return (name) => byName.get(comparable(name));
}
