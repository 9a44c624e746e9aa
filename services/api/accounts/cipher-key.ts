import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "#platform/database/index.ts";
import { secrets } from "#schema/accounts.ts";

const NAME = "password-cipher";

/** The key that passwords travel under, in the parts in which it is served. */
export async function cipherKey(db: Database): Promise<string[]> {
  const [stored] = await db.select().from(secrets).where(eq(secrets.name, NAME));
  if (stored) return [stored.value.slice(0, 18), stored.value.slice(18)];
  await db.insert(secrets).values({ name: NAME, value: randomUUID() }).onConflictDoNothing();
  return cipherKey(db);
}
