/** Whom an entry is about. It is read from what every entry holds, so those of earlier releases need no rewriting. */
import { sql } from "drizzle-orm";
import { auditEntries } from "#schema/common/audit-writer.ts";

const { kind, link, what, userId, userName } = auditEntries;

/** An entry about an account links to its page. Signing in is about the account that tried. */
export const ABOUT_ID = sql<string | null>`(case when ${kind} = 'sign-in' then ${userId}
  when ${link} like '/userDetail?id=%' and ${link} ~ '=[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
  then right(${link}, 36)::uuid end)`;

/** The name as it was written down, which outlives the account. */
export const ABOUT_NAME = sql<string | null>`(case when ${kind} = 'sign-in' then ${userName}
  when ${kind} <> 'administration' then null
  when ${what} ->> 'key' in ('audit.invitationAccepted', 'audit.invitationDeclined') then ${userName}
  when ${what} ->> 'key' like any (array['audit.user%', 'audit.invitation%', 'audit.workHandedOver'])
  then ${what} -> 'params' ->> 'name' end)`;
