import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import { countsClauses } from "#contract/values/figures.ts";
import { industryNames } from "#contract/values/industries.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import { categoryNames, riskNames } from "#contract/values/review.ts";
import { addressOf, countNames, measureRiskNames, sourceNames, viewName } from "../_main.home/names.ts";
import { type Evidence, EvidenceList } from "./evidence-list.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const listQuery = api.monitoring.clauses.input.omit({ pageSize: true });

type Heading = Pick<OutputOf<typeof api.monitoring.documents>, "year" | "quarter" | "regions" | "standard">;
type Data = { list: Evidence<Heading>; query: z.output<typeof listQuery> };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, listQuery);
  const { call } = visit.services;
  const list: Data["list"] =
    query.measureId || countsClauses(query.count)
      ? { of: "clauses", ...(await call(api.monitoring.clauses, query)) }
      : { of: "measures", ...(await call(api.monitoring.documents, query)) };
  return json({ list, query });
}

export default function CountedMeasures(): ReactElement {
  const say = useSay();
  const { list, query } = useLoaderData<Data>();
  const { standard } = list;
  const { region, year, quarter, count, risk, industry, source, level, category, findingRisk, pageNum } = query;
  const conditions = [
    query.measureId ? say(messages.oneMeasure) : say(countNames[count]),
    risk && say(measureRiskNames[risk]),
    industry && say(industryNames[industry]),
    source && say(sourceNames[source]),
    level && say(governmentLevelNames[level]),
    category && say(categoryNames[category]),
    findingRisk && say(riskNames[findingRisk]),
  ].filter(Boolean);
  return (
    <Page
      title={say(messages.title)}
      back={{ to: addressOf("/home", { region, year, quarter }), label: say(messages.back) }}
      lead={
        <>
          <span className="mr-2">{viewName(say, list)}</span> <Badge tone="brand">{conditions.join(" · ")}</Badge>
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
