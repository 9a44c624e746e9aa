import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { PublicIndexPage } from "#app/components/fairness-index/public-page.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { useT } from "#app/components/words.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { publishedReportLink } from "#contract/reporting/fairness-index/values.ts";
import type { PublishedHeading } from "#contract/reporting/index-reports/endpoints.ts";
import { messages } from "./messages.ts";

export type Listing = { records: PublishedHeading[]; total: number; pageNum: number };

export function ReportList({ records, total, pageNum }: Listing): ReactElement {
  const t = useT();
  const showAll = useSearchParams()[0].has("region") && (
    <Link to="/pdf" className="link text-sm">
      {t(messages.allRegions)}
    </Link>
  );
  return (
    <PublicIndexPage title={t(indexWords.reports)} lead={t(indexWords.unofficial)}>
      <ListSection id="reports" title={t(messages.published)} tools={showAll}>
        {total === 0 ? (
          <EmptyState title={t(messages.none)}>
            <Link to="/fairnessIndex" className="link">
              {t(messages.toRanking)}
            </Link>
          </EmptyState>
        ) : (
          <>
            <ul className="grid gap-3 md:grid-cols-2">
              {records.map((report) => (
                <Entry key={report.id} {...report} />
              ))}
            </ul>
            <Paging list="reports" total={total} pageNum={pageNum} />
          </>
        )}
      </ListSection>
    </PublicIndexPage>
  );
}

function Entry({ id, title, issuer, score, publishedAt }: PublishedHeading): ReactElement {
  const t = useT();
  return (
    <li className="card flex items-center p-4">
      <p className="mr-4 w-20 shrink-0 rounded-lg bg-brand-tint py-2 text-center text-xs text-brand">
        {score !== null && <b className="block text-2xl tabular-nums">{score.toFixed(1)}</b>}
        {t(score === null ? indexWords.unranked : indexWords.score)}
      </p>
      <div className="min-w-0">
        <Link id={`title-${id}`} to={publishedReportLink(id)} className="font-bold text-brand hover:underline">
          {title}
        </Link>
        <p className="text-sm text-slate-600">
          {t(messages.line, { issuer, day: dayOf(publishedAt) })} ·{" "}
          <a href={`/download/publishedReport?id=${id}`} aria-describedby={`title-${id}`} className="link">
            PDF
          </a>
        </p>
      </div>
    </li>
  );
}
