import type { ReactElement } from "react";
import { common, useT } from "#app/components/words.ts";
import { QUARTERS } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import { Select } from "./field.tsx";

export const periodWords = catalogue({
  year: { zh: "年度", en: "Year" },
  quarter: { zh: "季度", en: "Quarter" },
  quarterName: { zh: "第{quarter}季度", en: "Q{quarter}" },
});

/** The filters `year` and `quarter`. The loader gives `recentYears`, so that the server's clock decides them. */
export function PeriodFields({ years, year }: { years: readonly number[]; year?: number }): ReactElement {
  const t = useT();
  const any = { value: "", label: t(common.all) };
  return (
    <>
      <Select
        name="year"
        label={t(periodWords.year)}
        defaultValue={String(year ?? "")}
        options={[any, ...years.map((year) => ({ value: String(year), label: String(year) }))]}
      />
      <Select
        name="quarter"
        label={t(periodWords.quarter)}
        options={[
          any,
          ...QUARTERS.map((quarter) => ({ value: String(quarter), label: t(periodWords.quarterName, { quarter }) })),
        ]}
      />
    </>
  );
}
