/** The 公平竞争审查表. What nobody has recorded is left blank, to be filled in by hand. */

import { GOVERNMENT_LEVELS, governmentLevelNames } from "#contract/common/people.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import type { Cell, Paper, Table } from "#contract/review/papers/values.ts";
import { label } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { CONSULTED, consultedNames, DOCUMENT_TYPES, documentTypeNames } from "#contract/review/particulars/values.ts";
import { type Answer, checklistOf, reservationsOn } from "./checklist.ts";
import { box, boxes, conclusionTable, notesOn, type Proceedings, paperOf, RESERVATION_NOTES } from "./form-parts.ts";
import { tenderReport } from "./tender-report.ts";

const MOST_PLACES_NAMED = 6;

/** A single tender is not judged by the 条例's items, and has a report of its own. */
export function reviewForm(review: Review, proceedings: Proceedings): Paper {
  if ((review.document.kind ?? "policy") !== "policy") return tenderReport(review, proceedings);
  const reservations = reservationsOn(review).map((reservation) => RESERVATION_NOTES[reservation]);
  const notes = [
    ...notesOn(review, proceedings),
    ...(reservations.length > 0 ? [`未勾选的项目尚无结论（${reservations.join("；")}），不得视为“否”。`] : []),
    "表中各项为审查标准的概括，以《公平竞争审查条例》原文为准。",
  ];
  return paperOf("公平竞争审查表", review, proceedings, [
    measureTable(review, proceedings),
    checklistTable(review),
    { type: "note", text: `注：${notes.join("")}` },
    conclusionTable(review, proceedings),
  ]);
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
    [
      summary,
      placesOf("已确认", confirmed),
      placesOf(
        "待核实",
        suspected.filter(({ source }) => source !== "check"),
      ),
      placesOf(
        "待查证的疑问",
        suspected.filter(({ source }) => source === "check"),
      ),
    ]
      .filter(Boolean)
      .join("\n"),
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

function placesOf(state: string, findings: readonly Finding[]): string {
  const places = [...new Set(findings.map(({ location }) => location))];
  const more = places.length > MOST_PLACES_NAMED ? `等${findings.length}处` : "";
  return places.length > 0 ? `【${state}】${places.slice(0, MOST_PLACES_NAMED).join("、")}${more}` : "";
}
