import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { CountedList } from "#app/components/counted-list.tsx";
import { InputPage } from "#app/components/fairness-index/input-page.tsx";
import { Table } from "#app/components/table.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { catalogue } from "#contract/common/wording.ts";
import { api } from "#contract/index.ts";
import type { IndexedUnits } from "#contract/reporting/fairness-index/endpoints.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

const messages = catalogue({
  title: { zh: "计入指数的机构", en: "The institutions behind the index" },
  counted: { zh: "计入统计 {counted} 个", en: "Institutions counted: {counted}" },
  whyHidden: {
    zh: "指数统计整个地区，不属本机构管理的单位只计数，不列出。",
    en: "The index counts the whole region, including institutions that are not beneath yours.",
  },
  table: { zh: "各机构的审查情况", en: "Each institution, and whether it reviewed" },
  unit: { zh: "机构", en: "Institution" },
  result: { zh: "本期审查现行政策措施", en: "Reviewed a measure in force" },
  active: { zh: "有记录", en: "On record" },
  idle: { zh: "无记录", en: "None on record" },
});

export const meta = titled(messages.title);

const listQuery = api.fairnessIndex.units.input.omit({ pageSize: true });

type Data = { list: IndexedUnits; pageNum: number };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, listQuery);
  return json({ list: await context.services.call(api.fairnessIndex.units, query), pageNum: query.pageNum });
}

export default function IndexedUnitList(): ReactElement {
  const t = useT();
  const { list, pageNum } = useLoaderData<Data>();
  return (
    <InputPage title={t(messages.title)} list={list}>
      <CountedList id="units" title={messages.counted} list={list} pageNum={pageNum} whyHidden={t(messages.whyHidden)}>
        <Table
          caption={t(messages.table)}
          rows={list.records}
          columns={[
            {
              heading: t(messages.unit),
              cell: ({ name, regionNames }) => (
                <>
                  {name}
                  <p className="text-slate-600">{regionNames.join("/")}</p>
                </>
              ),
            },
            {
              heading: t(messages.result),
              cell: ({ isActive }) => (
                <Badge tone={isActive ? "brand" : "plain"}>{t(isActive ? messages.active : messages.idle)}</Badge>
              ),
            },
          ]}
        />
      </CountedList>
    </InputPage>
  );
}
