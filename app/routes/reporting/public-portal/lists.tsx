import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatNumber } from "#app/components/chart/numbers.tsx";
import { Icon } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import { dayOf, minuteOf } from "#contract/common/calendar.ts";
import { publishedReportLink } from "#contract/reporting/fairness-index/values.ts";
import type { PublishedHeading } from "#contract/reporting/index-reports/endpoints.ts";
import type { Activity, Visits } from "#contract/reporting/public-portal/endpoints.ts";
import { Note } from "./block.tsx";
import { activityNames, messages } from "./messages.ts";

export function Reports({ reports }: { reports: readonly PublishedHeading[] }): ReactElement {
  const t = useT();
  if (reports.length === 0) return <Note>{t(messages.noReports)}</Note>;
  return (
    <ul className="divide-y divide-slate-200">
      {reports.map(({ id, title, issuer, publishedAt }) => (
        <li key={id} className="flex items-center py-2.5">
          <Icon name="document" size="h-9 w-9" className="mr-3 rounded bg-brand-tint p-2 text-brand" />
          <div className="min-w-0">
            <Link to={publishedReportLink(id)} className="hover:text-brand hover:underline">
              {title}
            </Link>
            <p className="text-sm text-slate-600">
              {issuer} · {dayOf(publishedAt)}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function ActivityList({ activity }: { activity: readonly Activity[] }): ReactElement {
  const t = useT();
  if (activity.length === 0) return <Note>{t(messages.noActivity)}</Note>;
  return (
    <ol className="divide-y divide-slate-200 text-sm">
      {activity.map(({ region, kind, at }, index) => (
        <li key={index} className="flex items-baseline justify-between py-2.5">
          <span>
            <b>{region}</b> {t(activityNames[kind])}
          </span>
          <time dateTime={at} className="ml-3 shrink-0 tabular-nums text-slate-600">
            {minuteOf(at).slice("2026-".length)}
          </time>
        </li>
      ))}
    </ol>
  );
}

export function VisitCounts({ visits }: { visits: Visits }): ReactElement {
  const t = useT();
  return (
    <dl className="flex flex-wrap justify-center pb-6 text-sm text-slate-600">
      {(["today", "last30Days", "total"] as const).map((span) => (
        <div key={span} className="mx-4 flex">
          <dt>{t(messages[span])}</dt>
          <dd className="ml-2 font-bold tabular-nums text-slate-900">{formatNumber(visits[span])}</dd>
        </div>
      ))}
    </dl>
  );
}
