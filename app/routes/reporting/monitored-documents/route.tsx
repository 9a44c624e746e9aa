import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { categoryNames, riskNames } from "#contract/common/findings.ts";
import { industryNames } from "#contract/common/industries.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { countsClauses } from "#contract/reporting/measure-counts/values.ts";
import { addressOf, countNames, measureRiskNames, sourceNames, viewName } from "../monitoring-dashboard/names.ts";
import { type Evidence, EvidenceList } from "./evidence-list.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const listQuery = api.monitoring.clauses.input.omit({ pageSize: true });

type Heading = Pick<OutputOf<typeof api.monitoring.documents>, "year" | "quarter" | "regions" | "standard">;
type Data = { list: Evidence<Heading>; query: z.output<typeof listQuery> };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, listQuery);
  const { call } = context.services;
  const list: Data["list"] =
    query.measureId || countsClauses(query.count)
      ? { of: "clauses", ...(await call(api.monitoring.clauses, query)) }
      : { of: "measures", ...(await call(api.monitoring.documents, query)) };
  return json({ list, query });
}

export default function CountedMeasures(): ReactElement {
  const t = useT();
  const { list, query } = useLoaderData<Data>();
  const { standard } = list;
  const { region, year, quarter, count, risk, industry, source, level, category, findingRisk, pageNum } = query;
  const conditions = [
    query.measureId ? t(messages.oneMeasure) : t(countNames[count]),
    risk && t(measureRiskNames[risk]),
    industry && t(industryNames[industry]),
    source && t(sourceNames[source]),
    level && t(governmentLevelNames[level]),
    category && t(categoryNames[category]),
    findingRisk && t(riskNames[findingRisk]),
  ].filter(Boolean);
  return (
    <Page
      title={t(messages.title)}
      back={{ to: addressOf("/home", { region, year, quarter }), label: t(messages.back) }}
      lead={
        <>
          <span className="mr-2">{viewName(t, list)}</span> <Badge tone="brand">{conditions.join(" · ")}</Badge>
          {standard && (
            <p lang="zh-CN" className="mt-1">
              {standard.citation}：{standard.summary}
            </p>
          )}
        </>
      }
    >
      <EvidenceList list={list} pageNum={pageNum} whyHidden={messages.whyHidden} />
    </Page>
  );
}
