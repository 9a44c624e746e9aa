/** A report's text. Every figure in it is put there by code, so no edit can make the words and the counts differ. */

import { minuteOf } from "#contract/common/calendar.ts";
import { categoryNames, FINDING_RISKS, riskNames } from "#contract/common/findings.ts";
import { industryNames } from "#contract/common/industries.ts";
import { inTitleMarks } from "#contract/common/title-marks.ts";
import {
  HANDLINGS,
  handlingNames,
  outcomeNames,
  VERIFICATION_OUTCOMES,
} from "#contract/oversight/work-orders/values.ts";
import type { Passage, ReportFigures } from "#contract/reporting/reports/endpoints.ts";
import { letterParagraphs } from "#contract/review/letters/values.ts";
import type { ReportRow } from "./access.ts";
import { annualSections } from "./annual-text.ts";
import type { CaseRow } from "./cases.ts";
import { describeLedger } from "./ledger-text.ts";
import { body, listed, type Sections, table, withTableNumbers } from "./passages.ts";

export const SAMPLE_DATA_NOTE = "本报告使用的是虚构的示例数据。";

const NUMERALS = "一二三四五六七八九十";

export function composeReport(
  report: ReportRow,
  printed: readonly CaseRow[],
  { isSampleData }: { isSampleData: boolean },
): Passage[] {
  const { addressee, opening, advice, scope, figures, figuresAt } = report;
  const sections = Object.entries({
    ...countedSections(scope, figures),
    典型案例: printed.flatMap(casePassages),
    下一步工作: written(advice),
  }).filter(([, passages]) => passages.length > 0);
  const notes = [
    `注：数据截至${minuteOf(figuresAt)}。“已确认”经审查人员核实；“待核实”是系统提示的疑似问题，不作为认定结论。“未发现疑似条款”不等于符合审查标准。`,
    isSampleData && SAMPLE_DATA_NOTE,
  ];
  return withTableNumbers([
    ...(addressee ? [{ type: "flush", text: `${addressee.replace(/[:：]$/, "")}：` } as const] : []),
    ...written(opening),
    ...sections.flatMap(([heading, passages], index): Passage[] => [
      { type: "section", text: `${NUMERALS[index]}、${heading}` },
      ...passages,
    ]),
    { type: "note", text: notes.filter(Boolean).join("") },
  ]);
}

function countedSections(scope: string, figures: ReportFigures): Sections {
  const orders = rectification(figures.orders);
  if (figures.annual)
    return annualSections(figures, figures.annual, { scope: [body(scope)], categories: categories(figures), orders });
  return {
    基本情况: [body(scope), body(coverage(figures))],
    发现的问题: problems(figures),
    清理情况: figures.ledger ? [body(describeLedger(figures.ledger))] : [],
    整改情况: orders,
  };
}

function written(text: string): Passage[] {
  return letterParagraphs(text).map(({ text, level }) => ({ type: level, text }));
}

function coverage({ counts: { received, reviewed, partial, failed, duplicate, waiting } }: ReportFigures): string {
  if (received === 0) return "没有接收到文件。";
  const states = listed(
    [
      ["完成分析", reviewed],
      ["部分内容未能读取", partial],
      ["分析失败", failed],
      ["重复", duplicate],
      ["等待分析", waiting],
    ],
    "份",
  );
  const gaps = [
    failed + waiting > 0 && `未完成分析的${failed + waiting}份尚未经过审查，不在下列问题统计之内。`,
    partial > 0 && "未能完整读取的文件，只统计已读取的部分。",
  ];
  return `共接收文件${received}份，其中${states}。${gaps.filter(Boolean).join("")}`;
}

const RISK_ROWS = {
  ...riskNames,
  outside: { zh: "仅有任务标准以外的问题" },
  unread: { zh: "未完整读取，无法判断" },
  questions: { zh: "仅有待核实事项" },
};

function problems(figures: ReportFigures): Passage[] {
  const { counts, findings, findingsOutside, confirmedDocuments, suspectedDocuments } = figures;
  if (counts.reviewed + counts.partial === 0) return [body("没有已完成分析的文件，无法统计问题。")];
  const sentences = [
    findings.confirmed > 0
      ? `经核实，确认问题${findings.confirmed}个，涉及文件${confirmedDocuments}份。`
      : "目前没有经核实确认的问题。",
    findings.suspected > 0 && `另有疑似问题${findings.suspected}个尚待核实，涉及文件${suspectedDocuments}份。`,
    findings.rejected > 0 && `经核实排除疑似问题${findings.rejected}个。`,
    findingsOutside > 0 && `任务适用标准以外还有问题或疑似问题${findingsOutside}个，未计入。`,
  ];
  return [
    body(...sentences),
    ...units(figures),
    ...categories(figures),
    ...risks(figures),
    ...table(
      "各行业问题情况",
      ["行业", "文件（份）", "已确认（个）", "待核实（个）"],
      figures.byIndustry.map((row) => [
        industryNames[row.key].zh,
        row.documents,
        row.confirmedFindings,
        row.suspectedFindings,
      ]),
    ),
  ];
}

function units({ byUnit = [] }: ReportFigures): Passage[] {
  return table(
    "各单位问题情况",
    ["单位", "已分析文件（份）", "确认有问题（份）", "已确认问题（个）", "待核实问题（个）"],
    byUnit.map((row) => [
      row.name ?? "未指明单位",
      row.documents,
      row.confirmedDocuments,
      row.confirmedFindings,
      row.suspectedFindings,
    ]),
  );
}

function categories({ byCategory }: ReportFigures): Passage[] {
  return table(
    "问题类型分布",
    ["问题类型", "已确认（个）", "待核实（个）"],
    byCategory.map((row) => [categoryNames[row.key].zh, row.confirmedFindings, row.suspectedFindings]),
  );
}

function risks({ byRisk, byFindingRisk }: ReportFigures): Passage[] {
  // An issued report keeps the table that it was issued with.
  if (!byFindingRisk)
    return table(
      "文件风险等级",
      ["文件风险（含待核实）", "文件（份）", "该等级已确认（份）"],
      byRisk.map((row) => [RISK_ROWS[row.key].zh, row.documents, row.confirmedDocuments]),
    );
  const rows = table(
    "问题风险等级",
    ["风险等级", "已确认（个）", "涉及文件（份）", "待核实（个）", "涉及文件（份）"],
    byFindingRisk.map((row) => [
      riskNames[row.key].zh,
      row.confirmedFindings,
      row.confirmedDocuments,
      row.suspectedFindings,
      row.suspectedDocuments,
    ]),
  );
  const others = listed(
    byRisk.flatMap(({ key, documents }) =>
      FINDING_RISKS.some((risk) => risk === key) ? [] : [[`“${RISK_ROWS[key].zh}”`, documents] as const],
    ),
    "份",
  );
  const note = [
    rows.length > 0 && "表中文件按其已确认、待核实问题各自的最高风险等级计入。",
    others && `没有上述问题的文件中，${others}。`,
  ];
  return [...rows, ...(note.some(Boolean) ? [body(...note)] : [])];
}

function rectification({
  open,
  overdue,
  answered,
  closed,
  byHandling,
  byOutcome,
  documentsWithout,
}: ReportFigures["orders"]): Passage[] {
  const issued = open + answered + closed;
  const states = listed(
    [
      ["已办结", closed],
      ["已答复待核查", answered],
      ["待答复", open],
    ],
    "件",
  );
  const outcomes = listed(
    VERIFICATION_OUTCOMES.map((each) => [outcomeNames[each].zh, byOutcome[each]]),
    "件",
  );
  const handlings = listed(
    HANDLINGS.map((each) => [handlingNames[each].zh, byHandling[each]]),
    "件",
  );
  const sentences = [
    issued > 0
      ? `共下发工单${issued}件，其中${states}${overdue > 0 ? `（${overdue}件已逾期）` : ""}。`
      : "没有下发工单。",
    outcomes && `已办结工单的核查结果为：${outcomes}。`,
    handlings && `承办单位的处理方式为：${handlings}。`,
    documentsWithout > 0 && `有${documentsWithout}份已确认存在问题的文件未下发工单。`,
  ];
  return [body(...sentences)];
}

function casePassages(printed: CaseRow, index: number): Passage[] {
  const { title, documentIssuer, documentTitle, documentNumber, location, quote, citation, analysis, suggestion } =
    printed;
  const source = `${documentIssuer}${inTitleMarks(documentTitle)}${documentNumber && `（${documentNumber}）`}${location}`;
  return [
    { type: "item", text: `案例${index + 1}：${title}${printed.isFictional ? "（虚构示例）" : ""}` },
    ...(printed.unit && printed.unit !== documentIssuer ? [body(`所属单位：${printed.unit}。`)] : []),
    body(`${source}规定：“${quote}”`),
    ...[
      `审查标准：${citation}。`,
      ...`分析：${analysis}`.split("\n"),
      ...(suggestion && `建议：${suggestion}`).split("\n"),
    ]
      .filter(Boolean)
      .map((text) => body(text)),
  ];
}
