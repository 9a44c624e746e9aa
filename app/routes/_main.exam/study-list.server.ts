import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import { api } from "#contract/index.ts";
import type { OfferingKind } from "#contract/values/learning.ts";
import type { StudyListData } from "./study-list.tsx";

const listQuery = api.learning.list.input.pick({ keyword: true, pageNum: true });

export async function loadStudies(args: LoaderFunctionArgs, kind: OfferingKind): Promise<TypedResponse<StudyListData>> {
  const visit = await guard(args);
  const { query, errors } = queryOf(visit, listQuery);
  const page = await visit.services.call(api.learning.list, { ...query, kind });
  return json({ ...page, pageNum: query.pageNum, errors, isFiltered: Boolean(query.keyword) });
}
