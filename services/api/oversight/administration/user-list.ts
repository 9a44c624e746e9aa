import { and, arrayContains, eq, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { pathOfChoice } from "#api/common/regions/index.ts";
import { givenRegions, isAtOrBeneath, membersOf } from "#api/identity/accounts/index.ts";
import { phone } from "#contract/credentials.ts";
import type { UserDetail, UserSummary, userEndpoints } from "#contract/oversight/administration/user-endpoints.ts";
import type { AccountState } from "#contract/oversight/administration/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { departments, institutions, users } from "#schema/identity/accounts.ts";
import { mayRaiseQuota, userToRead } from "./scope.ts";

type Query = z.output<typeof userEndpoints.list.input>;

const STATE = sql<AccountState>`(case when ${users.isDisabled} then 'disabled'
  when ${users.lockedUntil} > now() then 'locked' else 'active' end)`;

export async function listUsers({ db, caller }: Context, query: Query): Promise<Page<UserSummary>> {
  const { keyword, institutionId, departmentId, role, state } = query;
  const matches = and(
    isAtOrBeneath(users.institutionId, caller.institutionId),
    keyword
      ? containsText([users.displayName, users.userName, users.phone], phone.safeParse(keyword).data ?? keyword)
      : undefined,
    institutionId ? eq(users.institutionId, institutionId) : undefined,
    departmentId ? eq(users.departmentId, departmentId) : undefined,
    role && arrayContains(users.roles, [role]),
    state && eq(STATE, state),
  );
  return { records: await summaries(db, matches, query), total: await db.$count(users, matches) };
}

export async function describeUser(context: Context, id: string): Promise<UserDetail> {
  const { db, caller } = context;
  const user = await userToRead(context, id);
  const issuer = context.settings.OIDC_ISSUER;
  const summary = only(await summaries(db, eq(users.id, id), { pageNum: 1, pageSize: 1 }));
  return {
    ...user,
    ...summary,
    regions: (await givenRegions(db, id)).map(pathOfChoice),
    hasPassword: user.passwordHash !== null,
    hasAuthenticator: user.authenticatorKey !== null,
    oidcSubject: issuer ? (user.oidcIssuer === issuer ? user.oidcSubject : "") : null,
    mayRaiseQuota: mayRaiseQuota(caller, user),
    isSelf: user.id === caller.userId,
    lockedUntil: summary.state === "locked" ? (user.lockedUntil?.toISOString() ?? null) : null,
    createdAt: user.createdAt.toISOString(),
    colleagues: (await membersOf(db, user.institutionId)).filter((member) => member.id !== user.id),
  };
}

async function summaries(db: Database, matches: SQL | undefined, paging: Paging): Promise<UserSummary[]> {
  const rows = await db
    .select({ user: users, institutionName: institutions.name, department: departments.name, state: STATE })
    .from(users)
    .innerJoin(institutions, eq(institutions.id, users.institutionId))
    .leftJoin(departments, eq(departments.id, users.departmentId))
    .where(matches)
    .orderBy(sql`cardinality(${institutions.lineage})`, institutions.createdAt, users.createdAt, users.id)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return rows.map(({ user, ...joined }) => ({ ...user, ...joined }));
}
