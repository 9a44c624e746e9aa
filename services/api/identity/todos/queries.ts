/** Each of these is one query, over the union of every area's waiting work. */
import { and, eq, type SQL, sql } from "drizzle-orm";
import { dayOf } from "#contract/common/calendar.ts";
import type { Holding, Todo } from "#contract/identity/todos/endpoints.ts";
import { isSectionHead } from "#contract/identity/todos/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import { countedPage, isAnyOf, type Page, type Paging, TOTAL } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import type { TodoQuery, TodoSource } from "#platform/todo-source.ts";
import { messages } from "#schema/common/messages.ts";

/** Whose work is asked for: the caller's if undefined, else "all", "nobody" or a user's id. */
type Holder = string | undefined;

export async function countTodos(context: Context, sources: readonly TodoSource[]): Promise<number> {
  const items = unionOf(context, sources, undefined, () => sql`1`);
  return only(await context.db.execute<{ total: number }>(sql`select count(*)::int as total from ${items}`)).total;
}

/** The earliest deadline comes first, and what has none comes last. */
export function listTodos(
  context: Context,
  sources: readonly TodoSource[],
  { holder, ...paging }: Paging & { holder?: Holder },
): Promise<Page<Todo>> {
  if (holder && !isSectionHead(context.caller)) throw new Refusal(notice("access.denied"));
  const items = unionOf(context, sources, holder, allColumns);
  return countedPage(paging, (limit, offset) =>
    context.db.execute<Todo & { total: number }>(sql`
      select kind, title, link, party, documents, to_char(due_on, 'YYYY-MM-DD') as "dueOn",
        users.display_name as "holderName", ${TOTAL} as total
      from ${items} left join users on users.id = holder_id
      order by due_on nulls last, kind, title, link, holder_id limit ${limit} offset ${offset}`),
  );
}

export async function listHoldings(context: Context, sources: readonly TodoSource[]): Promise<Holding[]> {
  if (!isSectionHead(context.caller)) return [];
  return context.db.execute<Holding>(sql`
    select holder_id as "holderId", users.display_name as "holderName", count(*)::int as total,
      (count(*) filter (where due_on < ${dayOf(new Date())}::date))::int as overdue,
      to_char(min(due_on), 'YYYY-MM-DD') as "firstDueOn"
    from ${unionOf(context, sources, "all", allColumns)} left join users on users.id = holder_id
    group by holder_id, users.display_name order by min(due_on) nulls last, users.display_name`);
}

/** Work that a colleague has taken up still waits, so it does not settle the message. */
export async function settledMessages(
  { db, caller }: Context,
  sources: readonly TodoSource[],
  ids: readonly string[],
): Promise<string[]> {
  const own = await db
    .select({ id: messages.id, what: messages.what, link: messages.link })
    .from(messages)
    .where(and(eq(messages.userId, caller.userId), isAnyOf(messages.id, ids)));
  const asking = new Set<string>();
  const waiting = new Set<string>();
  for (const source of sources) {
    const asked = own.filter(({ what }) => source.messages?.includes(what.key)).map(({ id }) => id);
    for (const id of asked) asking.add(id);
    if (asked.length === 0 || !caller.menu.includes(source.menu)) continue;
    const { from, where, link } = source.select(caller);
    const rows = await db.execute<{ id: string }>(sql`
      with items as materialized (select ${link} as link from ${from} where ${where})
      select ${messages.id} from ${messages} where ${isAnyOf(messages.id, asked)}
        and exists (select from items where starts_with(items.link, ${messages.link}))`);
    for (const { id } of rows) waiting.add(id);
  }
  return [...asking].filter((id) => !waiting.has(id));
}

function unionOf(
  { caller }: Context,
  sources: readonly TodoSource[],
  holder: Holder,
  columnsOf: (query: TodoQuery) => SQL,
): SQL {
  const selects = sources
    .filter(({ menu, isPersonal }) => caller.menu.includes(menu) && !(holder && isPersonal))
    .map((source) => {
      const query = source.select(caller);
      const where = and(query.where, isHeldBy(holder, query, caller.userId));
      return sql`select ${columnsOf(query)} from ${query.from} where ${where}`;
    });
  const none = sql`select ${columnsOf(NOTHING)} where false`;
  return sql`(${sql.join([none, ...selects], sql` union all `)}) items`;
}

const NULL = sql`null`;

/** It keeps the union whole for a caller who has none of the screens. */
const NOTHING: TodoQuery = { kind: sql`null`, from: NULL, where: NULL, title: NULL, link: NULL };

function isHeldBy(holder: Holder, { holderId = NULL, canTake = sql`true` }: TodoQuery, userId: string): SQL {
  if (holder === "all") return sql`true`;
  if (holder === "nobody") return sql`${holderId} is null`;
  return holder ? sql`${holderId}::uuid = ${holder}` : sql`coalesce(${holderId}::uuid = ${userId}, ${canTake})`;
}

function allColumns({ kind, title, link, holderId, dueOn, party, documents }: TodoQuery): SQL {
  return sql`(${kind})::text as kind, (${title})::text as title, (${link})::text as link,
    (${holderId ?? NULL})::uuid as holder_id, (${dueOn ?? NULL})::date as due_on, (${party ?? NULL})::text as party,
    (${documents ?? NULL})::int as documents`;
}
