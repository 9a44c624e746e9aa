import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith } from "#app/components/address.ts";
import { Badge } from "#app/components/badge.tsx";
import { CountedList } from "#app/components/counted-list.tsx";
import { Link } from "#app/components/link.tsx";
import { Page } from "#app/components/page.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { titled, useSay } from "#app/components/words.ts";
import { queryOf } from "#app/request/query.server.ts";
import { json } from "#app/request/responses.server.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { type WorkQuery, type WorkRecord, workQuery } from "#contract/endpoints/statistics.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { hasTurnaround, statisticsWords, turnaroundNames, workNames } from "#contract/values/statistics.ts";
import { Turnaround } from "../_main.statistics/turnaround.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

const pageQuery = workQuery.extend({ pageNum: paging.pageNum });

type Data = OutputOf<typeof api.statistics.records> & { query: WorkQuery & { pageNum: number } };

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const visit = await guard(args);
  const { query } = queryOf(visit, pageQuery);
  return json({ query, ...(await visit.services.call(api.statistics.records, query)) });
}

export default function Records(): ReactElement {
  const say = useSay();
  const { query, subject, ...list } = useLoaderData<typeof loader>();
  const { kind, pageNum } = query;
  const from = useSearchParams()[0].get("from") ?? "";
  const columns: Column<WorkRecord>[] = [
    { heading: say(messages.subject), cell: (record) => <Subject {...record} />, className: "w-1/2 min-w-56" },
    {
      heading: say(messages.by),
      className: "min-w-36",
      cell: ({ userName, institutionName }) => (
        <>
          {userName ?? say(statisticsWords.noUser)}
          <p className="text-slate-600">{institutionName}</p>
        </>
      ),
    },
    { heading: say(messages.at), cell: ({ at }) => minuteOf(at), className: "whitespace-nowrap" },
  ];
  if (hasTurnaround(kind))
    columns.push({ heading: say(turnaroundNames[kind]), cell: ({ days }) => <Turnaround days={days} /> });
  return (
    <Page
      title={say(workNames[kind])}
      lead={subject.join(" · ")}
      back={{
        to: addressWith({ pathname: "/statistics", search: from }, {}),
        label: say(statisticsWords.title),
      }}
    >
      <CountedList
        id="records"
        title={messages.counted}
        list={list}
        pageNum={pageNum}
        whyHidden={say(messages.whyHidden)}
      >
        <Table caption={say(messages.title)} rows={list.records} columns={columns} />
      </CountedList>
    </Page>
  );
}

function Subject({ title, link, finding }: WorkRecord): ReactElement {
  const say = useSay();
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
              {say(statisticsWords[finding.isRejected ? "rejected" : "confirmed"])}
            </Badge>{" "}
            {finding.rejection}
          </p>
        </>
      )}
    </>
  );
}
