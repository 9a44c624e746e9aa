/** What every paged, searchable list needs from SQL. */
import { and, type Column, gte, lt, type SQL, sql } from "drizzle-orm";
import { startOfDay } from "#contract/common/calendar.ts";

export type Paging = { pageNum: number; pageSize: number };
export type Page<Row> = { records: Row[]; total: number };

export function rowsToSkip({ pageNum, pageSize }: Paging): number {
  return (pageNum - 1) * pageSize;
}

/** The column in which each row of a page carries the length of the whole list. */
export const TOTAL = sql<number>`(count(*) over ())::int`;

/** A page whose rows carry `TOTAL`. Past the last page there is no row to carry it, so the first row is asked. */
export async function countedPage<Row extends { total: number }>(
  paging: Paging,
  fetchRows: (limit: number, offset: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  const records = await fetchRows(paging.pageSize, rowsToSkip(paging));
  const [first] = records.length === 0 && paging.pageNum > 1 ? await fetchRows(1, 0) : records;
  return { records, total: first?.total ?? 0 };
}

export function countWhere(condition: SQL | undefined): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}

/** Whether any of the columns holds the words, in either case. Unlike LIKE, it gives % and _ no meaning. */
export function containsText(columns: readonly (Column | SQL)[], words: string): SQL {
  const tests = columns.map((column) => sql`strpos(lower(${column}), lower(${words})) > 0`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** Whether a column holds one of the ids. However many they are, they make one parameter. */
export function isAnyOf(column: Column, ids: readonly string[]): SQL {
  return sql`${column} = any(string_to_array(${ids.join()}, ',')::uuid[])`;
}

/** One statement takes at most 32,767 parameters on the embedded database, so long inserts go in batches. */
export function batchesOf<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Whether a moment falls on or between two days. Either may be left out. */
export function isWithinDays(column: Column, { from, to }: { from?: string; to?: string }): SQL | undefined {
  return and(from ? gte(column, startOfDay(from)) : undefined, to ? lt(column, startOfDay(to, 1)) : undefined);
}
