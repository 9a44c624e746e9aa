/** The 公平竞争审查表. What nobody has recorded is left blank, to be filled in by hand. */

import type { Finding } from "#contract/endpoints/documents.ts";
import type { Review } from "#contract/endpoints/particulars.ts";
import { dayOf, officialDate } from "#contract/values/calendar.ts";
import type { Cell, Paper, Reservation, Table } from "#contract/values/papers.ts";
import {
  CONCLUSIONS,
  CONSULTED,
  type Conclusion,
  conclusionNames,
  consultedNames,
  DOCUMENT_TYPES,
  documentTypeNames,
  exceptionParagraphs,
} from "#contract/values/particulars.ts";
import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/values/people.ts";
import type { Wording } from "#contract/values/wording.ts";
import { type Answer, checklistOf, reservationsOn } from "./checklist.ts";

/** The two institutions' names, and how the review ended. Until it has, the form is a draft. */
export type Proceedings = { drafter: string; reviewer: string; ending?: Ending };

type Ending = { conclusion: Conclusion; by: string; at: Date; wasChangedSince: boolean };

const RESERVATION_NOTES: Record<Reservation, string> = {
  unread: "文件有部分内容未能读取",
  undecided: "尚有疑似问题未核实",
  unchecked: "尚未登记人工通读核对",
  otherLaw: "有问题系依据其他规定认定，对应项目需人工判断",
};

const CHANGED_SINCE = "审查结论作出后、系统留存本表前，文件信息或问题的核实情况曾有改动，结论以当时的审查意见为准。";

const MOST_PLACES_NAMED = 6;

export function reviewForm(review: Review, proceedings: Proceedings): Paper {
  const reservations = reservationsOn(review).map((reservation) => RESERVATION_NOTES[reservation]);
  const { ending } = proceedings;
  const notes = [
    ...(ending?.wasChangedSince ? [CHANGED_SINCE] : []),
    ...(review.document.origin === "sample" ? ["本表依据虚构的示例文件生成，仅供试用。"] : []),
    ...(reservations.length > 0 ? [`未勾选的项目尚无结论（${reservations.join("；")}），不得视为“否”。`] : []),
    "表中各项为审查标准的概括，以《公平竞争审查条例》原文为准。",
  ];
  return {
    title: `${ending ? "" : "（草稿）"}公平竞争审查表（${review.document.title}）`,
    author: proceedings.reviewer,
    mark: ending ? undefined : `草稿，截至${officialDate(dayOf(new Date()))}的审查情况`,
    parts: [
      { type: "title", text: "公平竞争审查表" },
      measureTable(review, proceedings),
      checklistTable(review),
      { type: "note", text: `注：${notes.join("")}` },
      conclusionTable(review, proceedings),
    ],
  };
}

function measureTable({ document, particulars }: Review, { drafter, reviewer }: Proceedings): Table {
  const { documentType, governmentLevel, sector, contact, consulted, consultation, expertOpinion } = particulars;
  const wide = (text: string): Cell => ({ text, span: 3 });
  return {
    type: "table",
    widths: [2, 3.5, 2, 3.5],
    rows: [
      [label("政策措施名称"), wide(document.title)],
      [label("文号"), document.number ?? "", label("涉及行业领域"), sector ?? ""],
      [label("性质"), wide(boxes(DOCUMENT_TYPES, documentTypeNames, [documentType]))],
      [label("政府层级"), wide(boxes(GOVERNMENT_LEVELS, governmentLevelNames, [governmentLevel]))],
      [label("起草单位"), drafter, label("联系人及电话"), contact ?? ""],
      [label("审查机构"), reviewer, label("联系人及电话"), ""],
      [label("听取意见情况"), wide(`${boxes(CONSULTED, consultedNames, consulted)}\n${consultation ?? ""}`)],
      [label("专家咨询意见"), wide(expertOpinion ?? "")],
    ],
  };
}

function checklistTable(review: Review): Table {
  const { items, others } = checklistOf(review);
  const row = (article: string, summary: string, { violates, confirmed, suspected }: Answer): (string | Cell)[] => [
    article,
    [summary, placesOf("已确认", confirmed), placesOf("待核实", suspected)].filter(Boolean).join("\n"),
    { text: `${box(violates === true)}是　${box(violates === false)}否`, align: "center" },
  ];
  const hasOthers = others.confirmed.length + others.suspected.length > 0;
  return {
    type: "table",
    widths: [2.7, 6.5, 1.8],
    header: ["条例条款", "审查标准及涉及内容", "是否违反"],
    rows: [
      ...items.map(({ item, ...answer }) => row(item.citation.replace(/《.+》/, ""), item.summary, answer)),
      ...(hasOthers ? [row("其他规定", "招标投标、政府采购等领域的公平竞争规定", others)] : []),
    ],
  };
}

function conclusionTable({ particulars: { exception } }: Review, { reviewer, ending }: Proceedings): Table {
  const reached = ending ? `\n${reviewer}　${ending.by}　${officialDate(dayOf(ending.at))}` : "";
  return {
    type: "table",
    widths: [2, 9],
    rows: [
      [label("审查结论"), boxes(CONCLUSIONS, conclusionNames, [ending?.conclusion]) + reached],
      [label("适用例外规定"), exception ? exceptionParagraphs(exception).join("\n") : { text: "", lines: 2 }],
      [label("负责人意见"), { text: "\n\n\n签字：　　　　　　（盖章）　　\n年　　月　　日　　", align: "right" }],
    ],
  };
}

function placesOf(state: string, findings: readonly Finding[]): string {
  const places = [...new Set(findings.map(({ location }) => location))];
  const more = places.length > MOST_PLACES_NAMED ? `等${findings.length}处` : "";
  return places.length > 0 ? `【${state}】${places.slice(0, MOST_PLACES_NAMED).join("、")}${more}` : "";
}

function label(text: string): Cell {
  return { text, strong: true, align: "center" };
}

function box(isTicked: boolean): string {
  return isTicked ? "■" : "□";
}

function boxes<Value extends string | number>(
  values: readonly Value[],
  names: Record<Value, Wording>,
  ticked: readonly (Value | null | undefined)[],
): string {
  return values.map((value) => box(ticked.includes(value)) + names[value].zh).join("　");
}
