import { randomUUID } from "node:crypto";
import { type Column, eq, type SQL, sql } from "drizzle-orm";
import { type Database, only } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";

export type Institution = typeof institutions.$inferSelect;
type NewInstitution = Omit<typeof institutions.$inferInsert, "id" | "lineage">;

export async function getInstitution(db: Database, id: string): Promise<Institution> {
  return only(await db.select().from(institutions).where(eq(institutions.id, id)));
}

/** A condition on a column that holds an institution's id. */
export function isAtOrBeneath(column: Column, institutionId: string): SQL {
  return sql`${column} in (select id from institutions where lineage @> array[${institutionId}::uuid])`;
}

/** A condition on a column that holds an institution's id. */
export function isAtOrAbove(column: Column, institutionId: string): SQL<boolean> {
  return sql`${column} in (select unnest(own.lineage) from institutions own where own.id = ${institutionId})`;
}

export async function createInstitution(db: Database, institution: NewInstitution): Promise<Institution> {
  const id = randomUUID();
  const above = institution.parentId ? (await getInstitution(db, institution.parentId)).lineage : [];
  return only(
    await db
      .insert(institutions)
      .values({ ...institution, id, lineage: [...above, id] })
      .returning(),
  );
}
