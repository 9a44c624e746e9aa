import type { z } from "zod";
import { wordFields } from "#app/upstream/failure.ts";
import { faultsOf, id } from "#contract/fields.ts";
import { notice, wordNotice } from "#contract/notices.ts";
import type { RequestContext } from "./context.server.ts";
import { problemResponse } from "./problem.server.ts";

/** The record that a detail screen shows, from `?id=`. */
export function subjectOf({ url, language }: RequestContext): string {
  const { data } = id.safeParse(url.searchParams.get("id"));
  if (!data) throw problemResponse(404, wordNotice(notice("record.notFound"), language));
  return data;
}

/** A page's filters and paging. A value that is not valid is left out and named in `errors`, so the page still shows. */
export function queryOf<Query>(
  { url, language }: RequestContext,
  shape: z.ZodType<Query>,
): { query: Query; errors: Record<string, string> } {
  const given = [...url.searchParams];
  const parsed = shape.safeParse(Object.fromEntries(given));
  if (parsed.success) return { query: parsed.data, errors: {} };
  const errors = wordFields(faultsOf(parsed.error), language);
  return { query: shape.parse(Object.fromEntries(given.filter(([name]) => !Object.hasOwn(errors, name)))), errors };
}
