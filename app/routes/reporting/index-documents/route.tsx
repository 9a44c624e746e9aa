import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { InputPage } from "#app/components/fairness-index/input-page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import type { BehindInput } from "#contract/reporting/fairness-index/endpoints.ts";
import { countsClauses, type IndexedCount } from "#contract/reporting/measure-counts/values.ts";
import { type Evidence, EvidenceList } from "../monitored-documents/evidence-list.tsx";
import { messages as listWords } from "../monitored-documents/messages.ts";
import { countNames } from "../monitoring-dashboard/names.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

const messages = catalogue({
  whyHidden: {
    zh: "指数统计整个地区，不属本机构管理的单位的文件只计数，不列出。",
    en: "The index counts the whole region, including institutions whose documents are not yours to see.",
  },
});

export const meta = titled(listWords.title);

const listQuery = api.fairnessIndex.clauses.input.omit({ pageSize: true });

type Data = { list: Evidence<BehindInput>; count: IndexedCount | null; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, listQuery);
  const { count, measureId, pageNum } = query;
  const { call } = context.services;
  const list: Data["list"] =
    measureId || countsClauses(count)
      ? { of: "clauses", ...(await call(api.fairnessIndex.clauses, query)) }
      : { of: "measures", ...(await call(api.fairnessIndex.documents, query)) };
  return json({ list, count: measureId ? null : count, pageNum });
}

export default function IndexedMeasureList(): ReactElement {
  const t = useT();
  const { list, count, pageNum } = useLoaderData<Data>();
  return (
    <InputPage title={t(listWords.title)} list={list} count={t(count ? countNames[count] : listWords.oneMeasure)}>
      <EvidenceList list={list} pageNum={pageNum} whyHidden={messages.whyHidden} />
    </InputPage>
  );
}
