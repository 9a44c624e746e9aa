/** The keys with which an office's own systems call the services. Each call asks the database, so revoking is instant. */
import { randomBytes } from "node:crypto";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { callerOfUser, hashOfToken, randomToken } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { KeyState } from "#contract/identity/api-keys/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { KeyHolder } from "#platform/http/dispatcher.ts";
import { users } from "#schema/identity/accounts.ts";
import { apiKeys } from "#schema/identity/api-keys.ts";

type Key = typeof apiKeys.$inferSelect;

/** Recording every request would cost a write to the disk each time. */
const RECORD_USE_EVERY_MS = 20_000;

export function newSecret(): { secret: string; prefix: string; secretHash: string } {
  const prefix = `frk_${randomBytes(4).toString("hex")}`;
  const secret = `${prefix}_${randomToken()}`;
  return { secret, prefix, secretHash: hashOfToken(secret) };
}

/** A name can be used again once its key is revoked, so the prefix goes with it. */
export function labelOf({ name, prefix }: Pick<Key, "name" | "prefix">): string {
  return `${name} (${prefix})`;
}

/** For a query that joins a key to its user. */
export function keyState(): SQL<KeyState> {
  return sql`(case when ${apiKeys.revokedAt} is not null then 'revoked'
    when ${apiKeys.expiresOn} < ${dayOf(new Date())} then 'expired'
    when ${users.isDisabled} then 'suspended' else 'active' end)`;
}

export async function identifyKey(db: Database, secret: string): Promise<KeyHolder | undefined> {
  const key = await findActive(db, eq(apiKeys.secretHash, hashOfToken(secret)));
  const caller = key && (await callerOfUser(db, key.userId));
  if (!key || !caller) return undefined;
  if (Date.now() - (key.lastUsedAt?.getTime() ?? 0) > RECORD_USE_EVERY_MS)
    await db.update(apiKeys).set({ lastUsedAt: new Date() }).where(eq(apiKeys.id, key.id));
  return { scope: key.scope, caller: { ...caller, apiKey: { id: key.id, label: labelOf(key) } } };
}

/** For a call that has waited since it was let in. */
export async function refuseIfKeyStopped({ db, caller: { apiKey } }: Context): Promise<void> {
  if (apiKey && !(await findActive(db, eq(apiKeys.id, apiKey.id)))) throw new Refusal(notice("key.invalid"));
}

async function findActive(db: Database, which: SQL): Promise<Key | undefined> {
  const [found] = await db
    .select({ key: apiKeys })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.userId))
    .where(and(which, eq(keyState(), "active")));
  return found?.key;
}
