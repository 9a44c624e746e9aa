import { Fragment, type ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Amount, NoData, Share } from "#app/components/chart/numbers.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { FINDING_RISKS, riskNames } from "#contract/common/findings.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import { type IndexPart, indexPartNames } from "#contract/reporting/fairness-index/values.ts";
import { FAULT_COUNTS, type IndexedCount } from "#contract/reporting/measure-counts/values.ts";
import type { CountLink } from "./count-link.ts";
import { RegionName } from "./ranking-table.tsx";
import { indexWords } from "./words.ts";

const messages = catalogue({
  title: { zh: "各地区的计算依据", en: "Each region's inputs" },
  lead: {
    zh: "只含现行政策措施。整改按工单计，覆盖按机构计，均为平滑前的实数。本级机构计入整个地区的指数，不在下列各行中。",
    en: "Measures in force only. Rectification counts work orders and coverage counts institutions, before smoothing. The region's own offices count in its score, and in none of these rows.",
  },
  reviewed: { zh: "审查件数", en: "Reviewed" },
  problems: { zh: "确认问题（高/中/低）", en: "Problems (high/medium/low)" },
});

type Row = RegionScore & { id: string };
type Props = { rows: readonly RegionScore[]; linkTo?: (row: RegionScore) => string | undefined; countLink?: CountLink };

/** All that the formula was given. A region with no institution has nothing to show. */
export function InputsTable({ rows, linkTo, countLink }: Props): ReactElement | null {
  const t = useT();
  const present = rows.filter(({ inputs }) => inputs.units > 0).map((row) => ({ ...row, id: row.code }));
  if (present.length === 0) return null;
  const amount = (row: RegionScore, count: IndexedCount, value: number, name: string): ReactElement => (
    <Amount value={value} to={countLink?.(count, { path: [row] })} about={`${row.name}, ${name}`} />
  );
  const share = (name: IndexPart, part: keyof RegionScore["inputs"], whole: "orders" | "units"): Column<Row> => ({
    heading: t(indexPartNames[name]),
    cell: (row) => (
      <Share
        part={row.inputs[part]}
        whole={row.inputs[whole]}
        to={countLink?.(whole, { path: [row] })}
        about={`${row.name}, ${t(indexPartNames[name])}`}
      />
    ),
  });
  return (
    <Card title={t(messages.title)} lead={t(messages.lead)}>
      <Table
        caption={`${t(indexWords.title)}: ${t(messages.title)}`}
        rows={present}
        columns={[
          {
            heading: t(indexWords.region),
            className: "whitespace-nowrap",
            cell: (row) => <RegionName name={row.name} to={linkTo?.(row)} />,
          },
          {
            heading: t(messages.reviewed),
            cell: (row) => amount(row, "inForceReviewed", row.inputs.reviewed, t(messages.reviewed)),
          },
          {
            heading: t(indexWords.checked),
            cell: (row) => amount(row, "checked", row.inputs.checked, t(indexWords.checked)),
          },
          {
            heading: t(messages.problems),
            className: "whitespace-nowrap",
            cell: (row) =>
              row.inputs.checked > 0 ? (
                FINDING_RISKS.map((risk, at) => (
                  <Fragment key={risk}>
                    {at > 0 && " / "}
                    <span className="inline-block min-w-6 text-center">
                      {amount(row, FAULT_COUNTS[risk], row.inputs[risk], t(riskNames[risk]))}
                    </span>
                  </Fragment>
                ))
              ) : (
                <NoData />
              ),
          },
          share("rectification", "rectified", "orders"),
          share("timeliness", "onTime", "orders"),
          share("coverage", "activeUnits", "units"),
        ]}
      />
    </Card>
  );
}
