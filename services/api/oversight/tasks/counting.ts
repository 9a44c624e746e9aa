/** What counts as what in a task. Totals and the lists that they open use the same expressions, and so agree. */
import { and, arrayOverlaps, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { COUNTED_RISK, IS_COUNTED, IS_FLAGGED } from "#api/review/documents/index.ts";
import { CATEGORIES, type Category, type Decision } from "#contract/common/findings.ts";
import type { ItemState, TaskRisk } from "#contract/oversight/tasks/values.ts";
import { STANDARDS } from "#engine/standards/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents, findings } from "#schema/review/documents.ts";
import type { Task } from "./access.ts";

export const ITEM_STATE: SQL<ItemState> = sql`(case
  when ${taskItems.isDueAgain} then 'waiting'
  when ${documents.status} in ('reviewed', 'partial', 'failed') then ${documents.status}
  when ${taskItems.problem} is not null then 'failed'
  when ${taskItems.duplicateOfId} is not null then 'duplicate'
  else 'waiting' end)`;

/** A document that waits or has failed may keep findings from an earlier analysis. Totals leave those out. */
export const WAS_READ: SQL = sql`${documents.status} in ('reviewed', 'partial')`;

export const IS_STANDING: SQL = ne(findings.decision, "rejected");

function alsoBreaks(category: Category): SQL {
  const ids = STANDARDS.filter((standard) => standard.category === category).map(({ id }) => id);
  return arrayOverlaps(findings.furtherStandards, ids);
}

/** A finding's group in this task: its own if the task applies that, else one that it also breaks, else null. */
export function categoryIn({ categories }: Task): SQL<Category | null> {
  if (categories.length === CATEGORIES.length) return sql`${findings.category}`;
  const further = categories.map((category) => sql`when ${alsoBreaks(category)} then ${category}`);
  return sql`(case when ${inArray(findings.category, categories)} then ${findings.category} ${sql.join(further, sql` `)} end)`;
}

/** A condition on `findings`: it breaks a standard that the task applies, and is no unconfirmed open question. */
export function isCountedIn(task: Task): SQL {
  return sql`(${categoryIn(task)} is not null and ${IS_COUNTED})`;
}

/** The same for the row of `tasks` in the outer query. */
export const IS_COUNTED_IN_ITS_TASK: SQL = sql`(${IS_COUNTED} and ${or(
  sql`${findings.category} = any(${tasks.categories})`,
  ...CATEGORIES.map((category) => sql`(${category} = any(${tasks.categories}) and ${alsoBreaks(category)})`),
)})`;

/** The counted findings of the document in the outer query, to follow `select …`. */
export function fromFindings(task: Task, which: SQL | undefined): SQL {
  return sql`from ${findings} where ${and(eq(findings.documentId, documents.id), isCountedIn(task), which)}`;
}

export function countOf(decision: Decision): SQL<number> {
  return countWhere(eq(findings.decision, decision));
}

export const WORST_RISK: SQL = sql`array_position(array['high', 'medium', 'low'], ${findings.risk})`;

export function riskIn(task: Task): SQL<TaskRisk | null> {
  return sql`(case when ${WAS_READ} then coalesce(
    (select ${findings.risk} ${fromFindings(task, IS_STANDING)} order by ${WORST_RISK} limit 1),
    case when ${documents.status} = 'partial' then 'unread' when ${IS_FLAGGED} then 'outside' else ${COUNTED_RISK} end
  ) end)`;
}

export const FACETS = ["category", "risk", "industry", "word"] as const;
export type FacetName = (typeof FACETS)[number];

/** A way to total documents: the rows that a document is in, and which of its findings belong to one of them. */
type Facet = { keys: SQL; holds?(key: SQL): SQL };

export function facetsOf(task: Task): Record<FacetName, Facet> {
  return {
    category: {
      keys: sql`array(select ${categoryIn(task)} ${fromFindings(task, IS_STANDING)})`,
      holds: (key) => sql`${categoryIn(task)} = ${key}`,
    },
    risk: { keys: sql`array[${riskIn(task)}]`, holds: (key) => sql`${findings.risk} = ${key}` },
    industry: { keys: sql`array[${taskItems.industry}]` },
    word: { keys: sql`array(select jsonb_array_elements(${taskItems.watchHits}) ->> 'word')` },
  };
}
