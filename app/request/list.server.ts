import type { z } from "zod";
import type { ListData } from "#app/components/list-section.tsx";
import type { RequestContext } from "./context.server.ts";
import { queryOf } from "./query.server.ts";

/** Loads the page of a list that the URL asks for. Every field of `shape` but `pageNum` counts as a filter. */
export async function loadList<Query extends { pageNum: number }, Row>(
  context: RequestContext,
  shape: z.ZodType<Query>,
  fetchPage: (query: Query) => Promise<{ records: Row[]; total: number }>,
): Promise<ListData<Row>> {
  const { query, errors } = queryOf(context, shape);
  const { pageNum, ...filters } = query;
  const { records: rows, total } = await fetchPage(query);
  return { rows, total, pageNum, errors, isFiltered: Object.values(filters).some(Boolean) };
}
