import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatNumber, formatPercent } from "#app/components/chart/numbers.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { useT } from "#app/components/words.ts";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { RegionField } from "#app/forms/region-field.tsx";
import type { PortalCounts } from "#contract/reporting/public-portal/endpoints.ts";
import { Unavailable } from "./block.tsx";
import { countNames, messages } from "./messages.ts";

const COUNTS = ["reviewed", "inForce", "checked", "confirmed"] as const;

type Props = { counts: PortalCounts | null; errors: Record<string, string> };

/** The totals of the region, and the way to choose another. */
export function Counts({ counts, errors }: Props): ReactElement {
  const t = useT();
  const { key, search } = useLocation();
  return (
    <section aria-labelledby="counts" className="card relative -mt-10 p-5 shadow-md md:col-span-5">
      <h2 id="counts" tabIndex={-1} className="scroll-mt-8 text-lg font-bold sm:pr-40">
        {counts?.region ? t(messages.countsIn, { region: counts.region }) : t(messages.counts)}
      </h2>
      {/* The key closes it once a region is chosen. */}
      <details key={key} open={Boolean(errors.region)}>
        <summary className="link right-5 top-5 flex items-center py-1 text-sm sm:absolute">
          {t(messages.changeRegion)}
          <Icon name="back" size="h-4 w-4" className="ml-1 -rotate-90" />
        </summary>
        <div className="mt-3 rounded bg-slate-50 px-4 pt-3">
          <FilterForm list="counts" errors={errors} isFiltered={new URLSearchParams(search).has("region")}>
            <RegionField name="region" label={t(messages.region)} className="w-full" />
          </FilterForm>
        </div>
      </details>
      {counts ? <Totals {...counts} /> : <Unavailable />}
    </section>
  );
}

function Totals({ total, thisYear, year }: PortalCounts): ReactElement {
  const t = useT();
  if (total.reviewed === 0) {
    return (
      <EmptyState icon="review" title={t(messages.noReviews)}>
        {t(messages.noReviewsHint)}
      </EmptyState>
    );
  }
  return (
    <dl className="mt-4 grid grid-cols-2 gap-y-5 lg:grid-cols-4">
      {COUNTS.map((count) => (
        <div key={count} className="border-l-2 border-slate-200 px-4 text-sm text-slate-600">
          <dt className="font-medium text-slate-900">{t(countNames[count])}</dt>
          <dd className="my-1 text-3xl font-bold tabular-nums text-brand lg:text-4xl">{formatNumber(total[count])}</dd>
          {count === "confirmed" && total.checked > 0 && (
            <dd>{t(messages.ofChecked, { share: formatPercent(total.confirmed, total.checked) ?? "" })}</dd>
          )}
          <dd>{t(messages.inYear, { year, count: formatNumber(thisYear[count]) })}</dd>
        </div>
      ))}
    </dl>
  );
}
