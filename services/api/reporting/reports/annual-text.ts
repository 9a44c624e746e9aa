/** The sections that only a year's report has. Each sentence states a count, or says that there was none. */
import type {
  AnnualFigures,
  Passage,
  PlaceRow,
  ReportFigures,
  YearCounts,
} from "#contract/reporting/reports/endpoints.ts";
import { body, listed, type Sections, table } from "./passages.ts";

const COMPARED: [count: keyof YearCounts, name: string][] = [
  ["read", "已分析政策措施（件）"],
  ["confirmed", "确认违规（件）"],
  ["suspected", "疑似违规（件）"],
  ["submissions", "办理送审（件次）"],
  ["taskDocuments", "任务检查文件（份）"],
  ["checked", "上级核查（件）"],
  ["complaints", "收到举报（件）"],
  ["orders", "下发工单（件）"],
  ["learners", "参加学习（人）"],
];

/** `shared` is what every report says of its scope, its types of problem and its orders. */
export function annualSections(
  figures: ReportFigures,
  annual: AnnualFigures,
  shared: Record<"scope" | "categories" | "orders", Passage[]>,
): Sections {
  const { now, before } = annual;
  const hasPast = Object.values(before).some(Boolean);
  if (figures.counts.received === 0 && !Object.values(now).some(Boolean))
    return { 总体情况: [...shared.scope, body("本期在本系统中没有任何工作记录，无法统计。")] };
  const change = (count: keyof YearCounts, unit: string): string =>
    hasPast ? changeOf(now[count], before[count], unit) : "";
  const urgings = listed(
    [
      ["提醒敦促", now.urged],
      ["约谈", now.interviewed],
    ],
    "次",
  );
  return {
    总体情况: [
      ...shared.scope,
      measures(figures, now.read, change("read", "件")),
      ...(hasPast ? [comparison(annual)] : [body("上年同期在本系统中没有记录，不作比较。")]),
    ],
    发现的问题: now.read > 0 ? [problems(figures, now.read, change("confirmed", "件")), ...shared.categories] : [],
    各单位和各地区情况: places(annual, hasPast),
    送审办理情况: [
      body(
        now.submissions > 0
          ? `办理送审${now.submissions}件次${change("submissions", "件次")}。其中${listed(
              [
                ["作出审查结论", now.submissions - now.returned],
                ["退回", now.returned],
              ],
              "件次",
            )}。`
          : "本期没有办结送审的记录。",
        now.letters > 0 && `签发建议函${now.letters}份。`,
      ),
    ],
    抽查情况: [
      body(
        now.tasks > 0
          ? `通过${now.tasks}项抽查等审查任务检查文件${now.taskDocuments}份${change("taskDocuments", "份")}。`
          : "本期没有通过审查任务检查文件的记录。",
        now.checked > 0 &&
          `本期收到的现行政策措施中，经上级机构核查${now.checked}件，其中确认存在问题${now.faulted}件，占${percent(now.faulted, now.checked)}。`,
      ),
    ],
    举报处理情况: [complaints(now, change("complaints", "件"))],
    整改情况: [...shared.orders, ...(urgings ? [body(`对逾期未整改的单位${urgings}。`)] : [])],
    培训情况: [
      body(
        now.learners > 0
          ? `${now.learners}人参加在线学习${change("learners", "人")}。本期共学完${now.lessons}课次。`
          : "本期没有在线学习的记录。",
        now.examined > 0 && `${now.examined}人参加考试，其中${now.passed}人至少通过一项。`,
      ),
    ],
  };
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

function changeOf(now: number, before: number, unit: string): string {
  if (before === 0) return now === 0 ? "" : "，上年同期没有记录";
  if (now === before) return "，与上年同期持平";
  const gap = Math.abs(now - before);
  const [verb, trend] = now > before ? ["增加", "增长"] : ["减少", "下降"];
  return `，比上年同期${verb}${gap}${unit}，${trend}${percent(gap, before)}`;
}

function comparison({ now, before }: AnnualFigures): Passage {
  const rows = COMPARED.map(([count, name]) => {
    const gap = now[count] - before[count];
    const sign = gap > 0 ? "+" : gap < 0 ? "-" : "";
    const rate = before[count] > 0 ? sign + percent(Math.abs(gap), before[count]) : "—";
    return [name, String(now[count]), String(before[count]), `${sign}${Math.abs(gap)}`, rate];
  });
  return {
    type: "table",
    caption: "主要指标与上年同期比较",
    header: ["指标", "本期", "上年同期", "增减", "增减幅度"],
    rows,
  };
}

function measures(
  { counts: { received, partial, failed, waiting } }: ReportFigures,
  read: number,
  change: string,
): Passage {
  if (received === 0) return body("本期没有收到政策措施。");
  return body(
    `本期共收到政策措施${received}件。已分析${read}件${change}。`,
    partial > 0 && `已分析的措施中，${partial}件有部分内容未能读取，只统计已读取的部分。`,
    failed + waiting > 0 && `另有${failed + waiting}件未完成分析，不在问题统计之内。`,
  );
}

function problems(
  { findings, confirmedDocuments, suspectedDocuments }: ReportFigures,
  read: number,
  change: string,
): Passage {
  return body(
    confirmedDocuments > 0
      ? `经核实，确认违规的政策措施${confirmedDocuments}件（占已分析的${percent(confirmedDocuments, read)}）${change}。共确认问题${findings.confirmed}个。`
      : "目前没有经核实确认的问题。",
    suspectedDocuments > 0 && `另有${suspectedDocuments}件仅有疑似问题，列为疑似违规。`,
    findings.suspected > 0 && `尚待核实的疑似问题共${findings.suspected}个。`,
    findings.rejected > 0 && `经核实排除疑似问题${findings.rejected}个。`,
  );
}

function places({ byUnit, byRegion }: AnnualFigures, hasPast: boolean): Passage[] {
  const tableOf = (kind: string, rows: readonly PlaceRow[]): Passage[] =>
    table(
      `各${kind}政策措施审查情况（单位：件）`,
      [kind, "已分析", ...(hasPast ? ["上年同期已分析"] : []), "确认违规", "疑似违规", "上级核查"],
      rows.map((row) => [
        row.name,
        row.read,
        ...(hasPast ? [row.readBefore] : []),
        row.confirmed,
        row.suspected,
        row.checked,
      ]),
    );
  const tables = [...tableOf("单位", byUnit), ...tableOf("地区", byRegion)];
  if (tables.length === 0) return [];
  const active = byUnit.filter(({ read }) => read > 0).length;
  const lead = body(
    byUnit.length > 1 &&
      `本级和直接下级共${byUnit.length}个单位中，${active}个本期有已分析的政策措施。下级单位的数字包含其所属机构，未指明所属单位的文件计入上传单位。`,
    "没有记录的单位和地区不列入下表。",
  );
  return [lead, ...tables];
}

function complaints(now: YearCounts, change: string): Passage {
  if (now.complaints === 0) return body("本期没有收到举报的记录。");
  const states = listed(
    [
      ["已核查办结", now.concluded],
      ["正在核查", now.checking],
      ["移送", now.transferred],
      ["不予核查", now.declined],
      ["待甄别或待补正", now.screening],
    ],
    "件",
  );
  return body(`收到举报${now.complaints}件${change}。其中${states}。`);
}
