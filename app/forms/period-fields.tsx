import type { ReactElement } from "react";
import { common, useSay } from "#app/components/words.ts";
import { QUARTERS } from "#contract/values/periods.ts";
import { catalogue } from "#contract/values/wording.ts";
import { Select } from "./field.tsx";

export const periodWords = catalogue({
  year: { zh: "年度", en: "Year" },
  quarter: { zh: "季度", en: "Quarter" },
  quarterName: { zh: "第{quarter}季度", en: "Q{quarter}" },
});

/** The filters `year` and `quarter`. The loader gives `recentYears`, so that the server's clock decides them. */
export function PeriodFields({ years }: { years: readonly number[] }): ReactElement {
  const say = useSay();
  const any = { value: "", label: say(common.all) };
  return (
    <>
      <Select
        name="year"
        label={say(periodWords.year)}
        options={[any, ...years.map((year) => ({ value: String(year), label: String(year) }))]}
      />
      <Select
        name="quarter"
        label={say(periodWords.quarter)}
        options={[
          any,
          ...QUARTERS.map((quarter) => ({ value: String(quarter), label: say(periodWords.quarterName, { quarter }) })),
        ]}
      />
    </>
  );
}
