import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Badge } from "#app/components/badge.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { type CountedFilters, countedFilters } from "#contract/endpoints/monitoring.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { industryNames } from "#contract/values/industries.ts";
import { governmentLevelNames } from "#contract/values/people.ts";
import { categoryNames, riskNames } from "#contract/values/review.ts";
import { addressOf, countNames, measureRiskNames, sourceNames, viewName } from "../_main.home/names.ts";
import { MeasureList } from "./measure-list.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const listQuery = countedFilters.extend({ pageNum: paging.pageNum });

type Data = { list: OutputOf<typeof api.monitoring.documents>; query: CountedFilters & { pageNum: number } };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, listQuery);
  return json({ list: await visit.services.call(api.monitoring.documents, query), query });
}

export default function CountedMeasures(): ReactElement {
  const say = useSay();
  const { list, query } = useLoaderData<typeof loader>();
  const { standard } = list;
  const { region, year, quarter, count, risk, industry, source, level, category, findingRisk, pageNum } = query;
  const conditions = [
    say(countNames[count]),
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
      <MeasureList {...list} pageNum={pageNum} whyHidden={messages.whyHidden} />
    </Page>
  );
}
