import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";
import type { OfferingKind } from "#contract/knowledge/learning/values.ts";
import type { StudyListData } from "./study-list.tsx";

const listQuery = api.learning.list.input.pick({ keyword: true, pageNum: true });

export async function loadStudies(args: LoaderFunctionArgs, kind: OfferingKind): Promise<TypedResponse<StudyListData>> {
  const context = await guard(args);
  const { query, errors } = queryOf(context, listQuery);
  const page = await context.services.call(api.learning.list, { ...query, kind });
  return json({ ...page, pageNum: query.pageNum, errors, isFiltered: Boolean(query.keyword) });
}
