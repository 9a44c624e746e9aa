import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { CountedList } from "#app/components/counted-list.tsx";
import { Page } from "#app/components/page.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { titled, useT } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type WorkQuery, type WorkRecord, workQuery } from "#contract/reporting/work-statistics/endpoints.ts";
import {
  hasTurnaround,
  statisticsWords,
  turnaroundNames,
  workNames,
} from "#contract/reporting/work-statistics/values.ts";
import { Turnaround } from "../work-statistics/turnaround.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const pageQuery = workQuery.extend({ pageNum: paging.pageNum });

type Data = OutputOf<typeof api.statistics.records> & { query: WorkQuery & { pageNum: number } };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { query } = queryOf(context, pageQuery);
  return json({ query, ...(await context.services.call(api.statistics.records, query)) });
}

export default function Records(): ReactElement {
  const t = useT();
  const { query, subject, ...list } = useLoaderData<typeof loader>();
  const { kind, pageNum } = query;
  const from = useSearchParams()[0].get("from") ?? "";
  const columns: Column<WorkRecord>[] = [
    { heading: t(messages.subject), cell: (record) => <Subject {...record} />, className: "w-1/2 min-w-56" },
    {
      heading: t(messages.by),
      className: "min-w-36",
      cell: ({ userName, institutionName }) => (
        <>
          {userName ?? t(statisticsWords.noUser)}
          <p className="text-slate-600">{institutionName}</p>
        </>
      ),
    },
    { heading: t(messages.at), cell: ({ at }) => minuteOf(at), className: "whitespace-nowrap" },
  ];
  if (hasTurnaround(kind))
    columns.push({ heading: t(turnaroundNames[kind]), cell: ({ days }) => <Turnaround days={days} /> });
  return (
    <Page
      title={t(workNames[kind])}
      lead={subject.join(" · ")}
      back={{
        to: addressWith({ pathname: "/statistics", search: from }, {}),
        label: t(statisticsWords.title),
      }}
    >
      <CountedList
        id="records"
        title={messages.counted}
        list={list}
        pageNum={pageNum}
        whyHidden={t(messages.whyHidden)}
      >
        <Table caption={t(messages.title)} rows={list.records} columns={columns} />
      </CountedList>
    </Page>
  );
}

function Subject({ title, link, finding }: WorkRecord): ReactElement {
  const t = useT();
  return (
    <>
      <Link to={link} className="font-medium text-brand hover:underline">
        {title}
      </Link>
      {finding && (
        <>
          <p className="text-slate-600">
            {finding.location} {finding.quote}
          </p>
          <p>
            <Badge tone={finding.isRejected ? "plain" : "brand"}>
              {t(statisticsWords[finding.isRejected ? "rejected" : "confirmed"])}
            </Badge>{" "}
            {finding.rejection}
          </p>
        </>
      )}
    </>
  );
}
