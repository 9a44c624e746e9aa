/** A tender's report, which stands in place of the policy's nineteen items. */

import { isOpenQuestion, riskNames } from "#contract/common/findings.ts";
import { FACTS } from "#contract/common/tender.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import type { Tender } from "#contract/review/documents/tender-endpoints.ts";
import { checkNames, checkStateNames, factNames, wordFact } from "#contract/review/documents/tender-names.ts";
import type { Paper, Table } from "#contract/review/papers/values.ts";
import { label } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { reservationsOn } from "./checklist.ts";
import { conclusionTable, notesOn, type Proceedings, paperOf, RESERVATION_NOTES } from "./form-parts.ts";

type Parts = Paper["parts"];

export function tenderReport(review: Review, proceedings: Proceedings): Paper {
  const { document, tender, findings } = review;
  const standing = findings.filter(({ decision }) => decision !== "rejected");
  const undecided = standing.filter(({ decision }) => decision === "suspected");
  const reservations = reservationsOn(review).map((reservation) => RESERVATION_NOTES[reservation]);
  const notes = [
    ...notesOn(review, proceedings),
    ...(reservations.length > 0 ? [`${reservations.join("；")}，未列出问题不表示没有问题。`] : []),
    tender ? "“文中未找到”不表示符合，须另行核对。" : "本文件的期限、保证金和分值等数值未经核对。",
  ];
  const confirmed = findingsTable(
    "已确认的问题",
    standing.filter(({ decision }) => decision === "confirmed"),
  );
  return paperOf(`${document.kind === "tender" ? "招标" : "采购"}文件公平竞争审查报告`, review, proceedings, [
    factsTable(review, proceedings),
    ...(tender ? [checklistTable(tender), ...scoringTable(tender)] : []),
    ...(confirmed.length > 0 ? confirmed : [{ type: "note", text: "没有已确认的问题。" } as const]),
    ...findingsTable(
      "尚未核实的疑似条款",
      undecided.filter(({ source }) => source !== "check"),
    ),
    ...findingsTable(
      "尚未核实的数值和疑问（不是审查认定）",
      undecided.filter(({ source }) => source === "check"),
    ),
    { type: "note", text: `注：${notes.join("")}` },
    conclusionTable(review, proceedings),
  ]);
}

function factsTable({ document, tender }: Review, { drafter, reviewer }: Proceedings): Table {
  const facts = FACTS.flatMap((fact) => {
    if (!tender) return [];
    const note =
      tender.facts[fact] === tender.read[fact]
        ? ""
        : `（经人工更正，原读作：${wordFact(tender.read, fact, "zh") ?? "未找到"}）`;
    return [[label(factNames[fact].zh), (wordFact(tender.facts, fact, "zh") ?? "") + note]];
  });
  return {
    type: "table",
    widths: [3.2, 7.8],
    rows: [[label("文件名称"), document.title], ...facts, [label("送审单位"), drafter], [label("审查机构"), reviewer]],
  };
}

function checklistTable({ checklist }: Tender): Table {
  return {
    type: "table",
    widths: [2.6, 2.2, 6.2],
    header: ["核对项目", "结果", "说明"],
    rows: checklist.map(({ check, state, detail, findings }) => {
      const isUnconfirmed = state === "failed" && !findings.some(({ decision }) => decision === "confirmed");
      const text = checkStateNames[state].zh + (isUnconfirmed ? "\n（待核实）" : "");
      return [checkNames[check].zh, { text, align: "center", strong: state === "failed" }, detail];
    }),
  };
}

function scoringTable({ scoring }: Tender): Parts {
  const rows = scoring.map(({ name, weight, items }) => [
    name,
    `${weight}`,
    items.map((item) => `${item.name}（${item.weight}）`).join("；"),
  ]);
  return rows.length > 0
    ? [{ type: "table", widths: [2.6, 2.2, 6.2], header: ["评分项", "分值", "评审因素"], rows }]
    : [];
}

function findingsTable(title: string, findings: readonly Finding[]): Parts {
  const rows = findings.map((finding) => {
    const { number, location, quote, standard, reason, suggestion, decision, risk } = finding;
    const isQuestion = isOpenQuestion(finding) && decision !== "confirmed";
    const lines = [
      `原文：“${quote.replaceAll("\n", "")}”`,
      ...(isQuestion ? [`待核实：${reason}`] : [`审查标准：${standard.citation}`, `理由：${reason}`]),
      ...(suggestion && decision === "confirmed" ? [`修改建议：${suggestion}`] : []),
    ];
    return [`${number}. ${location}${isQuestion ? "" : `\n${riskNames[risk].zh}`}`, lines.join("\n")];
  });
  return rows.length > 0 ? [{ type: "table", widths: [2.6, 8.4], header: ["位置", title], rows }] : [];
}
