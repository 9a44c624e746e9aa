import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { IndexPicture } from "#app/components/fairness-index/index-picture.tsx";
import { PublicIndexPage } from "#app/components/fairness-index/public-page.tsx";
import { IndexReportText } from "#app/components/fairness-index/report-text.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { Icon } from "#app/components/icon.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { titled, useT } from "#app/components/words.ts";
import { requestContext } from "#app/request/context.server.ts";
import { queryOf, subjectOf } from "#app/request/query.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { PublishedReport } from "#contract/reporting/index-reports/endpoints.ts";
import { messages } from "./messages.ts";
import { type Listing, ReportList } from "./report-list.tsx";

export const meta = titled(indexWords.reports);

const listQuery = api.indexReports.top.input.omit({ pageSize: true });

type Data = { report: PublishedReport } | Listing;

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await requestContext(args);
  const { services, url } = context;
  if (url.searchParams.has("id"))
    return json({ report: await services.call(api.indexReports.published, { id: subjectOf(context) }) });
  const { query } = queryOf(context, listQuery);
  return json({ ...(await services.call(api.indexReports.top, query)), pageNum: query.pageNum });
}

export default function PublishedReports(): ReactElement {
  const data = useLoaderData<Data>();
  return "report" in data ? <Viewer {...data.report} /> : <ReportList {...data} />;
}

/** Locked-down browsers often have no PDF viewer, so the page is the report in HTML, and the PDF a download. */
function Viewer(report: PublishedReport): ReactElement {
  const t = useT();
  const address = useAddress();
  const isVisual = useSearchParams()[0].get("tab") === "visual";
  const { id, title, issuer, publishedAt } = report;
  const download = (
    <a href={`/download/publishedReport?id=${id}`} className="button button-primary">
      <Icon name="download" />
      {t(indexWords.pdf)}
    </a>
  );
  return (
    <PublicIndexPage
      title={title}
      lead={`${t(messages.line, { issuer, day: dayOf(publishedAt) })} · ${t(messages.frozen)}`}
      actions={download}
    >
      <div className="print:hidden">
        <Tabs
          label={t(indexWords.views)}
          tabs={[
            { to: address({ tab: undefined }), label: t(indexWords.text), isCurrent: !isVisual },
            { to: address({ tab: "visual" }), label: t(indexWords.visual), isCurrent: isVisual },
          ]}
        />
      </div>
      {isVisual ? <IndexPicture {...report} /> : <IndexReportText {...report} signedAt={publishedAt} />}
    </PublicIndexPage>
  );
}
