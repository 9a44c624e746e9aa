import type { ReactElement } from "react";
import { Card } from "#app/components/card.tsx";
import { Figure } from "#app/components/chart/figure.tsx";
import { Amount } from "#app/components/chart/numbers.tsx";
import { useT } from "#app/components/words.ts";
import { FINDING_RISKS, riskNames } from "#contract/common/findings.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import type { IndexFigures } from "#contract/reporting/index-reports/endpoints.ts";
import { FAULT_COUNTS } from "#contract/reporting/measure-counts/values.ts";
import type { CountLink } from "./count-link.ts";
import { Formula } from "./formula.tsx";
import { InputsTable } from "./inputs-table.tsx";
import { RankingTable, useRankingTitle } from "./ranking-table.tsx";
import { StandingCard } from "./standing-card.tsx";
import { indexWords } from "./words.ts";

const messages = catalogue({
  trend: { zh: "近八个季度的指数", en: "The last eight quarters" },
  points: { zh: "分", en: "points" },
  gaps: { zh: "数据不足的季度留空", en: "A quarter with too little data is left blank" },
  byRisk: { zh: "确认问题的风险等级", en: "Confirmed problems by risk" },
  risk: { zh: "风险等级", en: "Risk" },
  problems: { zh: "处", en: "problems" },
  confirmed: { zh: "确认问题", en: "Confirmed" },
  among: { zh: "出自上级核查的 {checked} 件", en: "In {checked} measures checked" },
});

type Props = IndexFigures & { linkTo?: (row: RegionScore) => string | undefined; countLink?: CountLink };

/** A region's index in full: as it stands now, or as a report froze it. */
export function IndexPicture({ index, rank, trend, ranking, linkTo, countLink }: Props): ReactElement {
  const t = useT();
  const rankingTitle = useRankingTitle(ranking);
  const { inputs } = index;
  return (
    <>
      <StandingCard index={index} rank={rank} countLink={countLink} />
      <div className="mb-4 grid gap-4 lg:grid-cols-5">
        <Figure
          kind="line"
          className="lg:col-span-3"
          title={t(messages.trend)}
          unit={t(messages.points)}
          note={t(messages.gaps)}
          empty={t(indexWords.unranked)}
          rowHeading={t(indexWords.period)}
          rows={trend.map((each) => ({
            ...each,
            id: `${each.year}-${each.quarter}`,
            label: `${each.year} Q${each.quarter}`,
          }))}
          series={[{ heading: t(indexWords.score), value: (row) => row.score }]}
          extras={[
            {
              heading: t(indexWords.checked),
              cell: (row) => (
                <Amount
                  value={row.checked}
                  to={countLink?.("checked", { period: row })}
                  about={`${row.label}, ${t(indexWords.checked)}`}
                />
              ),
            },
          ]}
          decimals={1}
          max={100}
        />
        <Figure
          kind="bar"
          className="lg:col-span-2"
          title={t(messages.byRisk)}
          unit={t(messages.problems)}
          note={t(messages.among, inputs)}
          rowHeading={t(messages.risk)}
          rows={FINDING_RISKS.map((risk) => ({ id: risk, label: t(riskNames[risk]), colour: risk }))}
          series={[
            {
              heading: t(messages.confirmed),
              value: ({ id }) => (inputs.checked > 0 ? inputs[id] : null),
              link: ({ id }) => countLink?.(FAULT_COUNTS[id]),
            },
          ]}
        />
      </div>
      <Card title={rankingTitle}>
        <RankingTable rows={ranking.rows} linkTo={linkTo} showsParts />
      </Card>
      <InputsTable rows={ranking.rows} linkTo={linkTo} countLink={countLink} />
      <Formula weights={index.weights} />
    </>
  );
}
