/** A report's Chinese text. Every sentence is drawn from its figures, apart from the advice that a person adds. */

import { SAMPLE_DATA_NOTE } from "#api/reporting/reports/index.ts";
import { officialDate } from "#contract/common/calendar.ts";
import { periodWording } from "#contract/common/periods.ts";
import type { RegionIndex } from "#contract/reporting/fairness-index/endpoints.ts";
import { indexRules } from "#contract/reporting/fairness-index/rules.ts";
import {
  daysOfPeriod,
  FEWEST_CHECKED,
  INDEX_PARTS,
  type IndexPeriod,
  indexPartNames,
  periodBefore,
  signed,
  toTenth,
} from "#contract/reporting/fairness-index/values.ts";
import type { IndexFigures } from "#contract/reporting/index-reports/endpoints.ts";
import type { Passage } from "#contract/reporting/reports/endpoints.ts";

type Circumstances = { advice: string; today: string; isSampleData: boolean };
type Section = [heading: string, passages: Passage[]];

const body = (text: string): Passage => ({ type: "body", text });
const points = (score: number | null): string => score?.toFixed(1) ?? "数据不足";
const share = (part: number, whole: number): string => `${toTenth((100 * part) / whole)}%`;
const periodName = (period: IndexPeriod): string => periodWording(period).zh;

/** Counties' names repeat across the country, so the region above is named too. */
export function titleOf(names: readonly string[], period: IndexPeriod): string {
  return `${names.slice(-2).join("")}${periodName(period)}公平竞争指数分析报告`;
}

export function composeReport(figures: IndexFigures, { advice, today, isSampleData }: Circumstances): Passage[] {
  const { index } = figures;
  const sections: Section[] = [
    ["总体情况", [...(isSampleData ? [body(SAMPLE_DATA_NOTE)] : []), ...overview(figures, today)]],
    ["审查与核查情况", reviewing(index)],
    ["整改情况", [body(rectification(index))]],
    ["地区排名", comparison(figures)],
    [
      "工作建议",
      [...gaps(index), ...advice.split("\n").filter((line) => line.trim())].map((line) => body(line.trim())),
    ],
    ["计算方法", method(index)],
  ];
  return sections
    .filter(([, passages]) => passages.length > 0)
    .flatMap(([heading, passages], at): Passage[] => [
      { type: "section", text: `${"一二三四五六"[at]}、${heading}` },
      ...passages,
    ]);
}

function overview({ index, rank }: IndexFigures, today: string): Passage[] {
  const { path, period, score, parts, previousScore, inputs, weights } = index;
  const subject = `${periodName(period)}，${path.at(-1)?.name}`;
  const caveat = [
    "本指数依据本系统记录的数据计算，不是官方指数。",
    daysOfPeriod(period).to >= today ? `本期尚未结束，数据截至${officialDate(today)}。` : "",
  ].join("");
  if (score === null || !parts) {
    const why = `经上级机构核查的现行政策措施为${inputs.checked}件，不足${FEWEST_CHECKED}件，不计算指数，不参加排名。`;
    return [body(`${subject}${why}这并不表示不存在问题。${caveat}`)];
  }
  const before = periodName(periodBefore(period));
  const change = previousScore === null ? `${before}数据不足，不作比较` : movement(score - previousScore, before);
  const place =
    rank.ranked > 1 ? `在${path.at(-2)?.name ?? "各省"}参加排名的${rank.ranked}个地区中列第${rank.rank}位。` : "";
  return [
    body(`${subject}公平竞争指数为${points(score)}分（满分100分），${change}。${place}${caveat}`),
    {
      type: "table",
      header: ["分项", "权重", "得分"],
      rows: INDEX_PARTS.map((part) => [indexPartNames[part].zh, `${weights[part]}%`, points(parts[part])]),
    },
  ];
}

function movement(change: number, before: string): string {
  const size = toTenth(Math.abs(change));
  return size === 0 ? `与${before}持平` : `较${before}${change > 0 ? "上升" : "下降"}${size.toFixed(1)}分`;
}

function reviewing({ inputs }: RegionIndex): Passage[] {
  const { reviewed, checked, high, medium, low, units, activeUnits } = inputs;
  const problems = high + medium + low;
  const found =
    problems > 0 ? `确认问题${problems}处，其中高风险${high}处、中风险${medium}处、低风险${low}处` : "未确认存在问题";
  const covered = `涉及${units}个机构中的${activeUnits}个，审查覆盖率为${share(activeUnits, units)}`;
  return [
    body(reviewed > 0 ? `本期审查现行政策措施${reviewed}件，${covered}。` : "本期没有审查现行政策措施的记录。"),
    body(checked > 0 ? `上级机构核查${checked}件，${found}。` : "上级机构尚未核查。"),
  ];
}

function rectification({ inputs: { orders, rectified, onTime } }: RegionIndex): string {
  if (orders === 0) return "本期发出的整改工单中，没有已办结或已逾期的。";
  return (
    `本期发出的整改工单中，已办结或已逾期的有${orders}件。其中完成整改${rectified}件，占${share(rectified, orders)}；` +
    `按期完成${onTime}件，占${share(onTime, orders)}。`
  );
}

function comparison({ ranking: { within, rows } }: IndexFigures): Passage[] {
  const scored = rows.filter(({ score }) => score !== null);
  if (scored.length === 0) return [];
  const unranked = rows.length - scored.length;
  const leaders = scored.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const sentences = [
    `${within.at(-1)?.name}下辖${rows.length}个地区，${scored.length}个参加排名`,
    unranked > 0 ? `，${unranked}个数据不足。` : "。",
    leaders.length < scored.length ? `${leaders.join("、")}指数最高。` : "",
  ];
  return [
    body(sentences.join("")),
    {
      type: "table",
      header: ["地区", "名次", "指数", "较上期", "核查件数", "确认问题"],
      rows: scored.map(({ name, rank, score, scoreChange, inputs: { checked, high, medium, low } }) =>
        [name, rank, points(score), signed(scoreChange), checked, high + medium + low].map(String),
      ),
    },
  ];
}

/** Each points at a count that the report has given. */
function gaps({ inputs: { checked, high, orders, rectified, onTime, units, activeUnits } }: RegionIndex): string[] {
  return [
    checked < FEWEST_CHECKED && `加大抽查力度，本期至少还需核查${FEWEST_CHECKED - checked}件方可计算指数。`,
    high > 0 && `以已确认的${high}处高风险问题为重点，排查同类政策措施。`,
    orders > rectified && `督促有关单位落实尚未完成整改的${orders - rectified}件工单。`,
    rectified > onTime && `有${rectified - onTime}件工单逾期后才完成整改，应加强期限管理。`,
    units > activeUnits && `指导本期没有审查记录的${units - activeUnits}个机构开展现行政策措施审查。`,
  ].filter((advice) => advice !== false);
}

function method({ weights }: RegionIndex): Passage[] {
  return indexRules(weights, "zh").map((text) => ({ type: "note", text }));
}
