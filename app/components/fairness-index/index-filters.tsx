import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { OpeningNote } from "#app/components/opening-note.tsx";
import { useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { periodWords } from "#app/forms/period-fields.tsx";
import { QUARTERS } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Place, RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import { type IndexPeriod, WHOLE_COUNTRY } from "#contract/reporting/fairness-index/values.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({ wholeYear: { zh: "全年", en: "Whole year" } });

/** Unlike a list's filters, these always name one period: no index spans all years. */
export function IndexPeriodFields({ years, period }: { years: readonly number[]; period: IndexPeriod }): ReactElement {
  const t = useT();
  const offered = years.includes(period.year) ? years : [...years, period.year];
  return (
    <>
      <Select
        name="year"
        label={t(periodWords.year)}
        defaultValue={String(period.year)}
        options={offered.map((year) => ({ value: String(year), label: String(year) }))}
      />
      <Select
        name="quarter"
        label={t(periodWords.quarter)}
        defaultValue={String(period.quarter ?? "")}
        options={[
          { value: "", label: t(messages.wholeYear) },
          ...QUARTERS.map((quarter) => ({ value: String(quarter), label: t(periodWords.quarterName, { quarter }) })),
        ]}
      />
    </>
  );
}

export type IndexChoices = { years: number[]; errors: Record<string, string> };

type Props = IndexChoices & { path: readonly Place[]; period: IndexPeriod; keep?: Record<string, string> };

/** The way up through the regions, and the period. The way down is by the names in the ranking. */
export function IndexFilters({ path, period, years, errors, keep }: Props): ReactElement {
  const t = useT();
  const address = useAddress();
  const trail = [{ code: WHOLE_COUNTRY, name: t(indexWords.country) }, ...path];
  const region = path[path.length - 1]?.code ?? WHOLE_COUNTRY;
  return (
    <div id="index" tabIndex={-1} className="flex scroll-mt-6 flex-wrap items-end justify-between outline-none">
      <nav aria-label={t(indexWords.region)} className="mb-4 mr-6 py-1.5">
        {trail.map(({ code, name }) =>
          code === region ? (
            <b key={code} aria-current="location">
              {name}
            </b>
          ) : (
            <span key={code}>
              <Link to={address({ region: code })} className="link">
                {name}
              </Link>
              <span aria-hidden="true" className="mx-2 text-slate-500">
                /
              </span>
            </span>
          ),
        )}
      </nav>
      <FilterForm list="index" errors={errors} isFiltered={false} keep={{ ...keep, region }}>
        <IndexPeriodFields years={years} period={period} />
      </FilterForm>
      <OpeningNote year={period.year} years={years} />
    </div>
  );
}

/** Leads from a row to the ranking of the regions beneath it, in the same period. */
export function useWayDown({ year }: IndexPeriod): (row: RegionScore) => string | undefined {
  const address = useAddress();
  return ({ code, hasLevelBeneath, inputs }) =>
    hasLevelBeneath && inputs.units > 0 ? address({ region: code, year }) : undefined;
}
