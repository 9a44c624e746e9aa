/** A quarterly return: its table of figures, and its ledger of problem documents. */

import { type GovernmentLevel, governmentLevelNames, type Role } from "#contract/common/people.ts";
import { catalogue, type Language } from "#contract/common/wording.ts";
import {
  type Handling,
  handlingNames,
  outcomeNames,
  type VerificationOutcome,
} from "#contract/oversight/work-orders/values.ts";
import type { Stage } from "#contract/review/documents/values.ts";
import {
  DOCUMENT_TYPES,
  type DocumentType,
  documentTypeNames,
  type ExceptionGround,
  groundNames,
} from "#contract/review/particulars/values.ts";

/** Those who can fill in their unit's return. */
export const FILERS = ["drafter", "reviewer", "administrator"] as const satisfies Role[];

export const RETURN_STATES = ["open", "sent-back", "submitted", "accepted"] as const;
export type ReturnState = (typeof RETURN_STATES)[number];

/** The states in which the unit still owes its return, and so can change it. */
export const OWED = ["open", "sent-back"] as const satisfies ReturnState[];

export function isOwed(state: ReturnState): boolean {
  return OWED.some((each) => each === state);
}

/** What a list of returns can be narrowed to. A late one is also open or sent back. */
export const RETURN_STANDINGS = [...RETURN_STATES, "late"] as const;
export type ReturnStanding = (typeof RETURN_STANDINGS)[number];

export const RETURN_STEPS = ["issued", "reminded", "submitted", "sent-back", "accepted"] as const;
export type ReturnStep = (typeof RETURN_STEPS)[number];

/** Which of the institutions beneath get a task, besides those that are named one by one. */
export const REACHES = ["all", "direct", "named"] as const;

export const ITEMS = [
  "newReviewed",
  "newProblems",
  "existingReviewed",
  "existingProblems",
  "suspected",
  "revised",
  "repealed",
  "terminated",
  "otherwiseHandled",
  "exceptions",
] as const;
export type Item = (typeof ITEMS)[number];

/** A measure whose type nobody recorded has a column of its own, since a guess would be an invented figure. */
export const PARTS = [...DOCUMENT_TYPES, "untyped"] as const;
export const FIGURE_COLUMNS = [...PARTS, "total"] as const;
export type FigureColumn = (typeof FIGURE_COLUMNS)[number];

export type Figures = Record<Item, Record<FigureColumn, number>>;

export function figuresBy(value: (item: Item, column: FigureColumn) => number): Figures {
  const row = (item: Item): Figures[Item] => ({
    1: value(item, 1),
    2: value(item, 2),
    3: value(item, 3),
    4: value(item, 4),
    untyped: value(item, "untyped"),
    total: value(item, "total"),
  });
  return {
    newReviewed: row("newReviewed"),
    newProblems: row("newProblems"),
    existingReviewed: row("existingReviewed"),
    existingProblems: row("existingProblems"),
    suspected: row("suspected"),
    revised: row("revised"),
    repealed: row("repealed"),
    terminated: row("terminated"),
    otherwiseHandled: row("otherwiseHandled"),
    exceptions: row("exceptions"),
  };
}

/** A cell's name as a field of the form, and in the call that saves it. */
export function cellName(item: Item, column: FigureColumn): string {
  return `${item}-${column}`;
}

export const STAGE_ITEMS = {
  draft: { reviewed: "newReviewed", problems: "newProblems" },
  "in-force": { reviewed: "existingReviewed", problems: "existingProblems" },
} as const satisfies Record<Stage, Record<string, Item>>;

export const HANDLING_ITEMS = {
  1: "revised",
  2: "repealed",
  3: "terminated",
  4: "otherwiseHandled",
} as const satisfies Record<Handling, Item>;

export type LedgerRow = {
  id: string;
  /** The unit's own document, if the row was filled in from one. */
  documentId: string | null;
  title: string;
  number: string;
  issuedOn: string | null;
  stage: Stage | null;
  documentType: DocumentType | null;
  governmentLevel: GovernmentLevel | null;
  problem: string;
  handling: Handling | null;
  outcome: VerificationOutcome | null;
  circumstance: ExceptionGround | null;
};

export const LEDGER_FIELDS = [
  "title",
  "number",
  "issuedOn",
  "stage",
  "documentType",
  "governmentLevel",
  "problem",
  "handling",
  "outcome",
  "circumstance",
] as const satisfies (keyof LedgerRow)[];
export const CHOICE_FIELDS = [
  "stage",
  "documentType",
  "governmentLevel",
  "handling",
  "outcome",
  "circumstance",
] as const;
export type LedgerField = (typeof LEDGER_FIELDS)[number];

export type ReturnContent = { figures: Figures; ledger: LedgerRow[]; contact: string; explanation: string };

/** No rule sets either deadline, so these only fill in the forms. */
export const USUAL_DAYS_TO_SUBMIT = 14;
export const USUAL_DAYS_TO_CORRECT = 7;

export const LARGEST_FIGURE = 999_999;
export const MAX_LEDGER_ROWS = 2000;
export const LONGEST_DOCUMENT_NUMBER = 100;
export const LONGEST_RETURN_TEXT = 2000;

export function returnTaskLink(id: string): string {
  return `/subTaskList?id=${id}`;
}

export function unitReturnLink(id: string): string {
  return `/taskDetail?id=${id}`;
}

export function rollUpLink(id: string): string {
  return `/statisticExcel?id=${id}`;
}

export const standingNames = catalogue({
  open: { zh: "未报送", en: "Not submitted" },
  "sent-back": { zh: "已退回", en: "Sent back" },
  submitted: { zh: "待审核", en: "Submitted" },
  accepted: { zh: "已通过", en: "Accepted" },
  late: { zh: "已逾期", en: "Late" },
});

export const itemNames = catalogue({
  newReviewed: { zh: "审查增量政策措施", en: "New measures reviewed" },
  newProblems: { zh: "增量中确认有问题", en: "New measures with a confirmed problem" },
  existingReviewed: { zh: "审查存量政策措施", en: "Existing measures reviewed" },
  existingProblems: { zh: "存量中确认有问题", en: "Existing measures with a confirmed problem" },
  suspected: { zh: "仅有疑似问题待核实", en: "Measures only suspected so far" },
  revised: { zh: "已修订", en: "Revised" },
  repealed: { zh: "已废止", en: "Repealed" },
  terminated: { zh: "已终止执行", en: "Execution terminated" },
  otherwiseHandled: { zh: "以其他方式处理", en: "Handled otherwise" },
  exceptions: { zh: "适用例外规定", en: "Exceptions applied" },
});

export const columnNames = catalogue({
  ...documentTypeNames,
  untyped: { zh: "未分类", en: "Type not recorded" },
  total: { zh: "合计", en: "Total" },
});

export const ledgerNames = catalogue({
  title: { zh: "文件名称", en: "Title" },
  number: { zh: "文号", en: "Document number" },
  issuedOn: { zh: "发文日期", en: "Date of issue" },
  stage: { zh: "增量或存量", en: "New or existing" },
  documentType: { zh: "文件类型", en: "Document type" },
  governmentLevel: { zh: "政府层级", en: "Government level" },
  problem: { zh: "主要问题", en: "Problem" },
  handling: { zh: "处理方式", en: "Handling" },
  outcome: { zh: "核查结果", en: "Verification outcome" },
  circumstance: { zh: "特殊情形", en: "Special circumstance" },
});

/** Returns call a draft a new measure, and one in force an existing measure. */
export const noveltyNames = catalogue({
  draft: { zh: "增量", en: "New" },
  "in-force": { zh: "存量", en: "Existing" },
});

/** A cell of the ledger in words, or "" where it is blank. */
export function ledgerText(row: Pick<LedgerRow, LedgerField>, field: LedgerField, language: Language): string {
  const cells = {
    ...row,
    stage: row.stage && noveltyNames[row.stage][language],
    documentType: row.documentType && documentTypeNames[row.documentType][language],
    governmentLevel: row.governmentLevel && governmentLevelNames[row.governmentLevel][language],
    handling: row.handling && handlingNames[row.handling][language],
    outcome: row.outcome && outcomeNames[row.outcome][language],
    circumstance: row.circumstance && groundNames[row.circumstance][language],
  };
  return cells[field] ?? "";
}

/** For the screens and the sheets alike. */
export const returnWords = catalogue({
  figures: { zh: "统计表", en: "Figures" },
  ledger: { zh: "问题文件台账", en: "Ledger of problem documents" },
  item: { zh: "项目", en: "Item" },
  rowNumber: { zh: "序号", en: "No." },
  unit: { zh: "单位", en: "Unit" },
  state: { zh: "状态", en: "State" },
  contact: { zh: "联系人及电话", en: "Contact and phone" },
  explanation: { zh: "填报说明", en: "Explanation" },
  rollUp: { zh: "汇总表", en: "Roll-up" },
  byType: { zh: "按文件类型", en: "By document type" },
  byLevel: { zh: "按政府层级", en: "By government level" },
  byUnit: { zh: "按单位", en: "By unit" },
  unitsCounted: { zh: "计入单位", en: "Units counted" },
  coverage: { zh: "应报 {units} 个单位，计入 {counted} 个", en: "Units counted: {counted} of {units}" },
  acceptedOnly: { zh: "仅已通过的", en: "Accepted returns only" },
  notCounted: { zh: "未计入", en: "Not counted" },
});
