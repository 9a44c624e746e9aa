import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Bar } from "#app/components/chart/bar.tsx";
import { Amount } from "#app/components/chart/numbers.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import { type Column, Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { Change, Ranking, RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import { FEWEST_CHECKED, INDEX_PARTS, indexPartNames, signed } from "#contract/reporting/fairness-index/values.ts";
import type { CountLink } from "./count-link.ts";
import { indexWords } from "./words.ts";

const messages = catalogue({
  place: { zh: "名次与地区", en: "Rank and region" },
  scoreChange: { zh: "较上期", en: "Change" },
  rankChange: { zh: "名次变化", en: "Places" },
  up: { zh: "↑ 升 {places} 位", en: "↑ Up {places}" },
  down: { zh: "↓ 降 {places} 位", en: "↓ Down {places}" },
  same: { zh: "不变", en: "Same" },
  isNew: { zh: "上期未排名", en: "Unranked before" },
  nobody: { zh: "暂无地区参加排名", en: "No region is ranked yet" },
  nobodyWhy: {
    zh: "一个地区在本期至少有 {fewest} 件现行政策措施经上级核查，才有指数。",
    en: "A region gets a score once supervisors have checked {fewest} of its measures in force in the period.",
  },
  unranked: { zh: "数据不足，不参加排名：{names}", en: "Unranked, with too little data: {names}" },
  manyUnranked: {
    zh: "另有 {count} 个地区数据不足，不参加排名。",
    en: "{count} more have too little data to be ranked.",
  },
});

const MOST_NAMED = 12;

type Row = RegionScore & Partial<Change>;

type Props = {
  /** Rows from the call for changes get two columns for them. */
  rows: readonly Row[];
  /** Where a region's name leads, if anywhere. */
  linkTo?: (row: RegionScore) => string | undefined;
  /** Without the parts it shows how many measures each score rests on, which `countLink` opens. */
  showsParts?: boolean;
  countLink?: CountLink;
};

/** The regions that have a score. The others are named beneath, since a place at the bottom would read as a verdict. */
export function RankingTable({ rows, linkTo, showsParts = false, countLink }: Props): ReactElement {
  const t = useT();
  const scored = rows.flatMap((row) => (row.score === null ? [] : [{ ...row, id: row.code, score: row.score }]));
  const unranked = rows.filter(({ score }) => score === null).map(({ name }) => name);
  if (scored.length === 0) {
    return (
      <EmptyState icon="scales" title={t(messages.nobody)}>
        {t(messages.nobodyWhy, { fewest: FEWEST_CHECKED })}
      </EmptyState>
    );
  }

  const parts = INDEX_PARTS.map(
    (part): Column<Row> => ({ heading: t(indexPartNames[part]), cell: (row) => row.parts?.[part].toFixed(1) }),
  );
  const checked: Column<Row> = {
    heading: t(indexWords.checked),
    cell: (row) => (
      <Amount
        value={row.inputs.checked}
        to={countLink?.("checked", { path: [row] })}
        about={`${row.name}, ${t(indexWords.checked)}`}
      />
    ),
  };
  const changes: Column<Row>[] = [
    { heading: t(messages.scoreChange), cell: ({ scoreChange }) => signed(scoreChange) },
    { heading: t(messages.rankChange), className: "whitespace-nowrap", cell: (row) => <Move {...row} /> },
  ];
  return (
    <>
      <Table
        caption={t(indexWords.title)}
        rows={scored}
        columns={[
          {
            heading: t(messages.place),
            className: "whitespace-nowrap",
            cell: (row) => <RankedName row={row} to={linkTo?.(row)} />,
          },
          {
            heading: t(indexWords.score),
            className: showsParts ? "w-1/3 min-w-32" : "w-1/2 min-w-28",
            cell: ({ score }) => (
              <span className="flex items-center">
                <b className="w-11 shrink-0">{score.toFixed(1)}</b>
                <Bar value={score} max={100} />
              </span>
            ),
          },
          ...(showsParts ? parts : [checked]),
          ...(scored.some((row) => "scoreChange" in row) ? changes : []),
        ]}
      />
      {unranked.length > 0 && (
        <p className="mt-3 text-sm text-slate-600">
          {unranked.length > MOST_NAMED
            ? t(messages.manyUnranked, { count: unranked.length })
            : t(messages.unranked, { names: unranked.join("、") })}
        </p>
      )}
    </>
  );
}

export function useRankingTitle({ within }: Pick<Ranking, "within">): string {
  const t = useT();
  const region = within[within.length - 1]?.name;
  return region ? t(indexWords.rankingIn, { region }) : t(indexWords.ranking);
}

function RankedName({ row: { rank, name }, to }: { row: RegionScore; to?: string }): ReactElement {
  const colours = rank && rank <= 3 ? "bg-brand text-white" : "bg-slate-200 text-slate-700";
  return (
    <>
      <span className={`mr-2 inline-block min-w-5 rounded text-center text-xs font-bold leading-5 ${colours}`}>
        {rank}
      </span>{" "}
      <RegionName name={name} to={to} />
    </>
  );
}

export function RegionName({ name, to }: { name: string; to?: string }): ReactNode {
  return to ? (
    <Link to={to} className="link">
      {name}
    </Link>
  ) : (
    name
  );
}

function Move({ rankChange }: Row): ReactElement {
  const t = useT();
  if (rankChange === 0) return <>{t(messages.same)}</>;
  if (!rankChange) return <span className="text-slate-600">{t(messages.isNew)}</span>;
  return <>{t(rankChange > 0 ? messages.up : messages.down, { places: Math.abs(rankChange) })}</>;
}
