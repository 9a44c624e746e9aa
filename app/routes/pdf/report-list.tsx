import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "#app/components/empty-state.tsx";
import { PublicIndexPage } from "#app/components/fairness-index/public-page.tsx";
import { indexWords } from "#app/components/fairness-index/words.ts";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { useSay } from "#app/components/words.ts";
import type { PublishedHeading } from "#contract/endpoints/index-reports.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { publishedReportLink } from "#contract/values/fairness-index.ts";
import { messages } from "./messages.ts";

export type Listing = { records: PublishedHeading[]; total: number; pageNum: number };

export function ReportList({ records, total, pageNum }: Listing): ReactElement {
  const say = useSay();
  const showAll = useSearchParams()[0].has("region") && (
    <Link to="/pdf" className="link text-sm">
      {say(messages.allRegions)}
    </Link>
  );
  return (
    <PublicIndexPage title={say(indexWords.reports)} lead={say(indexWords.unofficial)}>
      <ListSection id="reports" title={say(messages.published)} tools={showAll}>
        {total === 0 ? (
          <EmptyState title={say(messages.none)}>
            <Link to="/fairnessIndex" className="link">
              {say(messages.toRanking)}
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
  const say = useSay();
  return (
    <li className="card flex items-center p-4">
      <p className="mr-4 w-20 shrink-0 rounded-lg bg-brand-tint py-2 text-center text-xs text-brand">
        {score !== null && <b className="block text-2xl tabular-nums">{score.toFixed(1)}</b>}
        {say(score === null ? indexWords.unranked : indexWords.score)}
      </p>
      <div className="min-w-0">
        <Link id={`title-${id}`} to={publishedReportLink(id)} className="font-bold text-brand hover:underline">
          {title}
        </Link>
        <p className="text-sm text-slate-600">
          {say(messages.line, { issuer, day: dayOf(publishedAt) })} ·{" "}
          <a href={`/download/publishedReport?id=${id}`} aria-describedby={`title-${id}`} className="link">
            PDF
          </a>
        </p>
      </div>
    </li>
  );
}
