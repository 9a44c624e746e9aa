import { and, eq, sql } from "drizzle-orm";
import { ifStillHere, linkTo, nameOfInstitution } from "#api/identity/todos/index.ts";
import { COLUMNS_LINK, NOTICES_LINK } from "#contract/oversight/collecting/values.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { siteColumns, siteNotices } from "#schema/oversight/collecting.ts";
import { columnManagedBy } from "./access.ts";
import { AWAITS_DECISION } from "./states.ts";

const TO_VERIFY = sql`from ${siteNotices} where ${eq(siteNotices.columnId, siteColumns.id)} and ${AWAITS_DECISION}`;

/** One item for a column, since its first round may bring high-risk measures by the dozen. */
const highRiskMeasures: TodoSource = {
  menu: COLUMNS_LINK,
  select: (caller) => ({
    kind: "verifyCollected",
    from: siteColumns,
    where: and(columnManagedBy(caller), sql`(select true ${TO_VERIFY} limit 1)`),
    title: siteColumns.name,
    link: linkTo((id) => `${NOTICES_LINK}?state=high-risk&columnId=${id}`, siteColumns.id),
    holderId: ifStillHere(siteColumns.ownerId, caller, COLUMNS_LINK),
    party: nameOfInstitution(siteColumns.unitId),
    documents: sql`select count(*) ${TO_VERIFY}`,
  }),
};

export const todos: TodoSource[] = [highRiskMeasures];
