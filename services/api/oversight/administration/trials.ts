/** The root looks after the accounts that registered themselves. Nothing here opens their documents or passwords to it. */
import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { endSessionsOf } from "#api/identity/accounts/index.ts";
import { phone } from "#contract/credentials.ts";
import { notice } from "#contract/notices.ts";
import type { TrialAccount, trialEndpoints } from "#contract/oversight/administration/trial-endpoints.ts";
import { containsText, countedPage, type Page, TOTAL } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { auditIn } from "./oversight.ts";
import { administer, found } from "./scope.ts";

type Query = z.output<typeof trialEndpoints.list.input>;

const IS_TRIAL = eq(institutions.isPersonal, true);

const STORED_BYTES = sql`(select coalesce(sum(size), 0) from files where uploader_id = users.id)`.mapWith(Number);
const STORED_FILES = sql`(select count(*) from files where uploader_id = users.id)`.mapWith(Number);

/** A session's row goes when it ends, and the audit log then has the last thing that was done in it. */
const LAST_SEEN: SQL<Date | null> = sql`greatest(
  (select max(last_seen_at) from sessions where user_id = users.id),
  (select max(at) from audit_entries where institution_id = users.institution_id and user_id = users.id))`.mapWith(
  users.createdAt,
);

const ORDERS = { registered: users.createdAt, seen: LAST_SEEN, storage: STORED_BYTES };

export async function listTrials({ db }: Context, query: Query): Promise<Page<TrialAccount>> {
  const { keyword, state, order = "registered" } = query;
  const matches = and(
    IS_TRIAL,
    keyword
      ? containsText([users.displayName, users.userName, users.phone], phone.safeParse(keyword).data ?? keyword)
      : undefined,
    state && eq(users.isDisabled, state === "disabled"),
  );
  const { records, total } = await countedPage(query, (limit, offset) =>
    db
      .select({ user: users, storedBytes: STORED_BYTES, storedFiles: STORED_FILES, seen: LAST_SEEN, total: TOTAL })
      .from(users)
      .innerJoin(institutions, eq(institutions.id, users.institutionId))
      .where(matches)
      .orderBy(sql`${desc(ORDERS[order])} nulls last`, users.id)
      .limit(limit)
      .offset(offset),
  );
  return {
    total,
    records: records.map(({ user, seen, ...stored }) => ({
      ...user,
      ...stored,
      state: user.isDisabled ? "disabled" : "active",
      registeredAt: user.createdAt.toISOString(),
      lastSeenAt: seen?.toISOString() ?? null,
    })),
  };
}

/** A disabled account keeps its phone number, which therefore cannot register again. */
export function setTrialDisabled(context: Context, id: string, isDisabled: boolean): Promise<void> {
  const { db } = context;
  return administer(context, async () => {
    const { users: user } = found(
      await db
        .select()
        .from(users)
        .innerJoin(institutions, eq(institutions.id, users.institutionId))
        .where(and(eq(users.id, id), IS_TRIAL)),
    );
    if (user.isDisabled === isDisabled) return;
    await db.update(users).set({ isDisabled }).where(eq(users.id, id));
    await endSessionsOf(db, id);
    const what = notice(isDisabled ? "audit.userTrialDisabled" : "audit.userTrialEnabled", { name: user.userName });
    await auditIn(context, user.institutionId, what, `/userManage/trials?keyword=${encodeURIComponent(user.userName)}`);
  });
}
