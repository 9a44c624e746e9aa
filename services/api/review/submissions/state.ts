/** Where a case stands is never stored. It follows from its current submission, by the conditions here. */
import { type SQL, sql } from "drizzle-orm";
import type { CaseState } from "#contract/review/submissions/values.ts";
import { submissions } from "#schema/review/submissions.ts";

/** A withdrawal leaves a case where the submission before it did. */
export const IS_CURRENT: SQL<boolean> = sql`${submissions.id} = (
  select other.id from ${submissions} other where other.case_id = ${submissions.caseId}
  order by other.status = 'withdrawn', other.submitted_at desc limit 1)`;

/** Every conclusion closes the case, except 修改后出台. */
export const STATE: SQL<CaseState> = sql`(case
  when ${submissions.stoppedAt} is not null then 'stopped'
  when ${submissions.status} <> 'concluded' then ${submissions.status}
  when ${submissions.conclusion} = 'revise' then 'revising'
  else 'closed' end)`;

export const DEADLINE: SQL<string | null> = sql`to_char(case
  when ${STATE} = 'awaiting' then ${submissions.dueOn}
  when ${STATE} in ('returned', 'revising') then ${submissions.replyBy} end, 'YYYY-MM-DD')`;
