/** An administrator makes and revokes the keys of the accounts that they manage. */
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { z } from "zod";
import { sendMessage } from "#api/common/messages/index.ts";
import { getUser, isAtOrBeneath, type User } from "#api/identity/accounts/index.ts";
import { keyState, labelOf, newSecret } from "#api/identity/api-keys/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { ApiKey, keyEndpoints } from "#contract/oversight/administration/key-endpoints.ts";
import { only } from "#platform/database/index.ts";
import { containsText, countedPage, type Page, TOTAL } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { apiKeys } from "#schema/identity/api-keys.ts";
import { auditAccount, tellIfBeneath } from "./oversight.ts";
import { administer, found, userToManage } from "./scope.ts";

type Query = z.output<typeof keyEndpoints.list.input>;
type NewKey = z.output<typeof keyEndpoints.create.input>;

export async function listKeys({ db, caller }: Context, query: Query): Promise<Page<ApiKey>> {
  const { keyword, state } = query;
  const matches = and(
    isAtOrBeneath(users.institutionId, caller.institutionId),
    keyword
      ? containsText([apiKeys.name, apiKeys.prefix, apiKeys.madeBy, users.userName, users.displayName], keyword)
      : undefined,
    state && eq(keyState(), state),
  );
  const names = { userName: users.userName, displayName: users.displayName, institutionName: institutions.name };
  const { records, total } = await countedPage(query, (limit, offset) =>
    db
      .select({ key: apiKeys, ...names, state: keyState(), total: TOTAL })
      .from(apiKeys)
      .innerJoin(users, eq(users.id, apiKeys.userId))
      .innerJoin(institutions, eq(institutions.id, users.institutionId))
      .where(matches)
      .orderBy(desc(apiKeys.createdAt), apiKeys.id)
      .limit(limit)
      .offset(offset),
  );
  return {
    total,
    records: records.map(({ key, ...joined }) => ({
      ...key,
      ...joined,
      createdAt: key.createdAt.toISOString(),
      lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
    })),
  };
}

/** A key reads what its account does without changing the password, so the account's user is told of it. */
export function makeKey(context: Context, { userName, ...fields }: NewKey): Promise<{ id: string; secret: string }> {
  const { db, caller } = context;
  const { name, scope, expiresOn } = fields;
  return administer(context, async () => {
    const user = await accountNamed(context, userName);
    if (expiresOn && expiresOn < dayOf(new Date())) throw Refusal.ofField("expiresOn", notice("key.expiryPast"));
    const namesakes = and(eq(apiKeys.userId, user.id), eq(apiKeys.name, name), isNull(apiKeys.revokedAt));
    if ((await db.$count(apiKeys, namesakes)) > 0) throw Refusal.ofField("name", notice("key.nameTaken"));

    const { secret, ...kept } = newSecret();
    const row = { ...fields, ...kept, userId: user.id, madeBy: caller.userName };
    const { id } = only(await db.insert(apiKeys).values(row).returning());
    const key = labelOf(row);
    const what = notice(`audit.userKeyMade.${scope}`, { name: user.userName, key, day: expiresOn ?? "—" });
    await auditAccount(context, user, what);
    await tellIfBeneath(context, "keyMade", [user]);
    if (user.id !== caller.userId) {
      const { displayName: actor } = await getUser(db, caller.userId);
      await sendMessage(context, [user.id], { what: notice("message.keyMade", { actor, key }), link: "/message" });
    }
    return { id, secret };
  });
}

export function revokeKey(context: Context, id: string): Promise<void> {
  const { db } = context;
  return administer(context, async () => {
    const key = found(await db.select().from(apiKeys).where(eq(apiKeys.id, id)));
    const user = await userToManage(context, key.userId);
    if (key.revokedAt) return;
    await db.update(apiKeys).set({ revokedAt: new Date() }).where(eq(apiKeys.id, id));
    await auditAccount(context, user, notice("audit.userKeyRevoked", { name: user.userName, key: labelOf(key) }));
  });
}

async function accountNamed({ db, caller }: Context, userName: string): Promise<User> {
  const isNamed = sql`lower(${users.userName}) = lower(${userName})`;
  const [user] = await db
    .select()
    .from(users)
    .where(and(isNamed, isAtOrBeneath(users.institutionId, caller.institutionId)));
  if (!user) throw Refusal.ofField("userName", notice("key.noAccount"));
  if (user.power) throw Refusal.ofField("userName", notice("user.operatorOnly"));
  if (user.isDisabled) throw Refusal.ofField("userName", notice("key.accountDisabled"));
  return user;
}
