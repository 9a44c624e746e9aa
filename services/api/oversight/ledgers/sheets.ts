import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetToWrite, type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { listItems, taskToSee } from "#api/oversight/tasks/index.ts";
import { dayOf, minuteOf } from "#contract/common/calendar.ts";
import { riskNames } from "#contract/common/findings.ts";
import { catalogue, type Wording } from "#contract/common/wording.ts";
import { notice, wordNotice } from "#contract/notices.ts";
import type { LedgerEntry, LedgerMeasure, LedgerUnit } from "#contract/oversight/ledgers/endpoints.ts";
import { ANSWERS, ledgerLink, ledgerNames, STATES_OF, UNIT_FIGURES } from "#contract/oversight/ledgers/values.ts";
import { itemStateNames, MAX_TASK_DOCUMENTS, noRiskLevelNames, taskLink } from "#contract/oversight/tasks/values.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { listMeasures, listUnits } from "./queries.ts";
import { ledgerToSee } from "./sides.ts";

const words = catalogue({
  ledger: { zh: "清理台账", en: "Clean-up ledger" },
  byUnit: { zh: "各单位汇总", en: "By unit" },
  history: { zh: "全部记录", en: "Every entry" },
  documents: { zh: "文件清单", en: "Documents" },
  unit: { zh: "所属单位", en: "Unit" },
  title: { zh: "标题", en: "Title" },
  number: { zh: "文号", en: "Number" },
  issuer: { zh: "发文机关", en: "Issuer" },
  issuedOn: { zh: "发文日期", en: "Issued" },
  answer: { zh: "清理意见", en: "Answer" },
  act: { zh: "事项", en: "Entry" },
  reason: { zh: "理由", en: "Reason" },
  doneOn: { zh: "完成日期", en: "Date done" },
  by: { zh: "经办人", en: "By" },
  at: { zh: "记录时间", en: "Recorded" },
  dueOn: { zh: "填报期限", en: "Due" },
  remark: { zh: "备注", en: "Remarks" },
  path: { zh: "文件名", en: "File" },
  state: { zh: "状态", en: "State" },
  risk: { zh: "风险（含待核实）", en: "Risk, undecided findings included" },
  confirmed: { zh: "已确认问题", en: "Confirmed" },
  suspected: { zh: "待核实问题", en: "Undecided" },
  rejected: { zh: "已排除", en: "Rejected" },
  assignee: { zh: "核实人", en: "Verifier" },
});

const EVERYTHING = { pageNum: 1, pageSize: MAX_TASK_DOCUMENTS };
const RISK_NAMES = { ...riskNames, ...noRiskLevelNames };

type Column<Row> = readonly [heading: Wording, cell: (row: Row) => SheetValue];

function sheetOf<Row>({ client }: Context, name: Wording, rows: readonly Row[], columns: Column<Row>[]): SheetToWrite {
  return {
    name: name[client.language],
    header: columns.map(([heading]) => heading[client.language]),
    rows: rows.map((row) => columns.map(([, cell]) => cell(row))),
  };
}

async function workbook(...sheets: [SheetToWrite, ...SheetToWrite[]]): Promise<Download> {
  const name = `${sheets[0].name} ${dayOf(new Date())}.xlsx`;
  return { name, mediaType: XLSX_MEDIA_TYPE, content: await writeSheet(...sheets) };
}

/** An answer that was sent back no longer stands. */
function standingAnswer({ state, entries }: LedgerMeasure): LedgerEntry | undefined {
  if (STATES_OF.owed.some((owed) => owed === state)) return undefined;
  return entries.findLast(({ act }) => ANSWERS.some((answer) => answer === act));
}

/** A unit gets its own measures alone. */
export async function exportLedger(context: Context, id: string): Promise<Download> {
  const { db, caller } = context;
  const { language } = context.client;
  const seen = await ledgerToSee(db, caller, id);
  const { records, total } = await listMeasures(db, caller, seen, EVERYTHING);
  const units = await listUnits(db, seen, EVERYTHING);
  type Row = { measure: LedgerMeasure; entry?: LedgerEntry };
  const columns = (heading: Wording): Column<Row>[] => [
    [words.unit, ({ measure }) => measure.unitName],
    [words.title, ({ measure }) => measure.title],
    [words.number, ({ measure }) => measure.number],
    [words.issuedOn, ({ measure }) => measure.issuedOn],
    [heading, ({ entry }) => ledgerNames[entry?.act ?? "owed"][language]],
    [words.reason, ({ entry }) => entry?.reason],
    [words.doneOn, ({ entry }) => entry?.doneOn],
    [words.by, ({ entry }) => entry?.byName],
    [words.at, ({ entry }) => entry && minuteOf(entry.createdAt)],
  ];
  const remarks = ({ measure: { state, isLate }, entry }: Row): string =>
    [state !== (entry?.act ?? "owed") && ledgerNames[state], isLate && ledgerNames.late]
      .flatMap((remark) => (remark ? remark[language] : []))
      .join(" · ");
  const standing = records.map((measure): Row => ({ measure, entry: standingAnswer(measure) }));
  const history = records.flatMap((measure) => measure.entries.map((entry): Row => ({ measure, entry })));
  const figures = (["all", ...UNIT_FIGURES] as const).map(
    (figure): Column<LedgerUnit> => [ledgerNames[figure], ({ counts }) => counts[figure]],
  );
  const file = await workbook(
    sheetOf(context, words.ledger, standing, [
      ...columns(words.answer),
      [words.dueOn, ({ measure }) => measure.dueOn],
      [words.remark, remarks],
    ]),
    sheetOf(context, words.byUnit, units.records, [[words.unit, ({ name }) => name], ...figures]),
    sheetOf(context, words.history, history, columns(words.act)),
  );
  await audit(context, "export", notice("audit.ledgerExported", { total }), ledgerLink(id));
  return file;
}

/** Everything that the task received. A document that was not read has no figures, rather than noughts. */
export async function exportDocuments(context: Context, id: string): Promise<Download> {
  const { db, caller } = context;
  const { language } = context.client;
  const { records, total } = await listItems(db, caller, await taskToSee(db, caller, id), EVERYTHING);
  const file = await workbook(
    sheetOf(context, words.documents, records, [
      [words.path, ({ path }) => path],
      [words.title, ({ title }) => title],
      [words.number, ({ number }) => number],
      [words.issuer, ({ issuer }) => issuer],
      [words.issuedOn, ({ issuedOn }) => issuedOn],
      [words.unit, ({ unit }) => unit?.name],
      [words.state, ({ state }) => itemStateNames[state][language]],
      [words.risk, ({ risk }) => risk && RISK_NAMES[risk][language]],
      [words.confirmed, ({ risk, findings }) => risk && findings.confirmed],
      [words.suspected, ({ risk, findings }) => risk && findings.suspected],
      [words.rejected, ({ risk, findings }) => risk && findings.rejected],
      [words.assignee, ({ assignee }) => assignee?.name],
      [words.remark, (item) => item.duplicateOf ?? item.problems.map((each) => wordNotice(each, language)).join(" ")],
    ]),
  );
  await audit(context, "export", notice("audit.taskListExported", { total }), taskLink(id));
  return file;
}
