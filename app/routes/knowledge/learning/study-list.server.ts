import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { guard } from "#app/auth/guard.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { api } from "#contract/index.ts";
import type { OfferingKind } from "#contract/knowledge/learning/values.ts";
import type { StudyListData } from "./study-list.tsx";

const listQuery = api.learning.list.input.pick({ keyword: true, pageNum: true });

export async function loadStudies(args: LoaderFunctionArgs, kind: OfferingKind): Promise<TypedResponse<StudyListData>> {
  const context = await guard(args);
  return json(
    await loadList(context, listQuery, (query) => context.services.call(api.learning.list, { ...query, kind })),
  );
}
