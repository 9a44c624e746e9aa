import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { secrets } from "#schema/identity/accounts.ts";

/** A random UUID that is made on first use, and is then the same for every process on the database. */
export async function secretNamed(db: Database, name: string): Promise<string> {
  const [stored] = await db.select().from(secrets).where(eq(secrets.name, name));
  if (stored) return stored.value;
  await db.insert(secrets).values({ name, value: randomUUID() }).onConflictDoNothing();
  return secretNamed(db, name);
}
