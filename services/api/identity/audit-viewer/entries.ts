import { and, desc, eq, gte, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { ABOUT_ID, ABOUT_NAME } from "#api/common/audit-writer/index.ts";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import { isRootAdministrator } from "#contract/common/people.ts";
import type { AuditEntry, AuditFilters } from "#contract/identity/audit-viewer/endpoints.ts";
import { containsText, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { auditEntries } from "#schema/common/audit-writer.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

const concerned = alias(users, "concerned");

/** A handover is also about the one who got the work. */
const SUCCESSOR = sql`case when ${auditEntries.kind} = 'administration' then ${auditEntries.what} -> 'params' ->> 'successor' end`;

export function countEntries(context: Context, filters: AuditFilters): Promise<number> {
  return context.db.$count(auditEntries, matching(context, filters));
}

/** The newest first. `olderThan` is an entry's id, by which a long reading goes on while new entries arrive. */
export async function listEntries(
  context: Context,
  query: AuditFilters & Paging,
  olderThan?: string,
): Promise<AuditEntry[]> {
  const rows = await context.db
    .select({
      entry: auditEntries,
      displayName: users.displayName,
      aboutUserName: sql<string | null>`coalesce(${concerned.userName}, ${ABOUT_NAME})`,
      aboutDisplayName: concerned.displayName,
      institutionName: institutions.name,
    })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, auditEntries.userId))
    .leftJoin(concerned, eq(concerned.id, ABOUT_ID))
    .leftJoin(institutions, eq(institutions.id, auditEntries.institutionId))
    .where(and(matching(context, query), olderThan ? lt(auditEntries.id, Number(olderThan)) : undefined))
    .orderBy(desc(auditEntries.id))
    .limit(query.pageSize)
    .offset(rowsToSkip(query));
  return rows.map(({ entry, ...names }) => ({ ...entry, ...names, id: String(entry.id), at: entry.at.toISOString() }));
}

function matching({ db, caller }: Context, filters: AuditFilters): SQL | undefined {
  const { keyword, about, kind, institutionId, from, to } = filters;
  const byPerson = (words: string): SQL | undefined =>
    or(
      containsText([auditEntries.userName, auditEntries.address], words),
      inArray(
        auditEntries.userId,
        db
          .select({ id: users.id })
          .from(users)
          .where(containsText([users.displayName], words)),
      ),
    );
  const aboutPerson = (words: string): SQL | undefined =>
    or(
      containsText([ABOUT_NAME, SUCCESSOR], words),
      inArray(
        ABOUT_ID,
        db
          .select({ id: users.id })
          .from(users)
          .where(containsText([users.userName, users.displayName], words)),
      ),
    );
  return and(
    // The root also reads what nobody is above: entries of no institution, of a trial account or of one that was removed.
    isRootAdministrator(caller) ? undefined : isAtOrBeneath(auditEntries.institutionId, caller.institutionId),
    institutionId ? isAtOrBeneath(auditEntries.institutionId, institutionId) : undefined,
    keyword ? byPerson(keyword) : undefined,
    about ? aboutPerson(about) : undefined,
    kind && eq(auditEntries.kind, kind),
    from ? gte(auditEntries.at, startOfDay(from)) : undefined,
    to ? lt(auditEntries.at, startOfDay(to, 1)) : undefined,
  );
}
