/** A unit's sheet, which it can correct and upload again, and the superior's roll-up. */

import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetToWrite, type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { governmentLevelNames } from "#contract/common/people.ts";
import { periodWording } from "#contract/common/periods.ts";
import { catalogue, type Language, type Wording, word } from "#contract/common/wording.ts";
import { notice, Refusal } from "#contract/notices.ts";
import {
  CHOICE_FIELDS,
  columnNames,
  FIGURE_COLUMNS,
  type Figures,
  ITEMS,
  itemNames,
  LEDGER_FIELDS,
  type LedgerRow,
  ledgerNames,
  ledgerText,
  returnWords,
  rollUpLink,
  standingNames,
  unitReturnLink,
} from "#contract/reporting/returns/values.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { LEDGER_CHOICES, listChoices } from "./ledger-choices.ts";
import { readingOf } from "./queries.ts";
import { type RollUpQuery, rollUpOf } from "./roll-up.ts";
import { returnToSee } from "./sides.ts";
import type { Enumeration } from "./typed-values.ts";

const words = catalogue({
  guide: { zh: "填写说明", en: "How to fill it in" },
  where: { zh: "位置", en: "Where" },
  what: { zh: "可填内容（名称或编号）", en: "What it takes (a name or its number)" },
  figuresGuide: {
    zh: "填整数，空白按 0 计。合计留空时自动相加。",
    en: "Whole numbers. A blank cell is 0, and a blank total is added up.",
  },
  submittedAt: { zh: "报送时间", en: "Submitted at" },
});

export async function exportReturn(context: Context, id: string): Promise<Download> {
  const { db, caller, client } = context;
  const { language } = client;
  const found = await returnToSee(db, caller, id);
  const reading = await readingOf(context, found);
  if (!reading) throw new Refusal(notice("return.notSubmitted"));
  const title = `${found.unit.name} ${periodWording(found.task)[language]}`;
  const content = await writeSheet(
    figureSheet(returnWords.figures, title, reading.figures, language),
    {
      ...titled(returnWords.ledger, title, language),
      header: [returnWords.rowNumber[language], ...ledgerHeader(language)],
      rows: reading.ledger.map((row, index) => [index + 1, ...ledgerCells(row, language)]),
    },
    guideSheet(language),
  );
  await audit(context, "download", notice("audit.return.exported", { unit: found.unit.name }), unitReturnLink(id));
  return { name: `${title}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}

export async function exportRollUp(context: Context, query: RollUpQuery): Promise<Download> {
  const { language } = context.client;
  const { task, all, levels, units } = await rollUpOf(context, query);
  const subject = `${task.issuerName} ${periodWording(task)[language]}`;
  const coverage = word(returnWords.coverage, language, { units: all.units, counted: all.counted });
  const title = [subject, coverage, ...(query.acceptedOnly ? [returnWords.acceptedOnly[language]] : [])].join(" · ");
  const named = (...wordings: Wording[]): string[] => wordings.map((wording) => wording[language]);
  const items = named(...ITEMS.map((item) => itemNames[item]));
  const totals = (figures?: Figures | null): SheetValue[] =>
    ITEMS.map((item) => figures?.[item].total ?? returnWords.notCounted[language]);

  const content = await writeSheet(
    figureSheet(returnWords.byType, title, all.figures, language),
    {
      ...titled(returnWords.byLevel, title, language),
      header: [...named(ledgerNames.governmentLevel, returnWords.unitsCounted), ...items],
      rows: [
        ...levels.map((each) => ({ ...each, name: governmentLevelNames[each.level] })),
        { ...all, name: columnNames.total },
      ].map((each) => [each.name[language], `${each.counted}/${each.units}`, ...totals(each.figures)]),
    },
    {
      ...titled(returnWords.byUnit, title, language),
      header: [
        ...named(returnWords.unit, ledgerNames.governmentLevel, returnWords.state),
        ...items,
        ...named(words.submittedAt, returnWords.contact, returnWords.explanation),
      ],
      rows: units.map(({ unitName, level, state, submittedAt, filed }) => [
        unitName,
        ...named(governmentLevelNames[level], standingNames[state]),
        ...totals(filed?.figures),
        filed && submittedAt && minuteOf(submittedAt),
        filed?.contact,
        filed?.explanation,
      ]),
    },
    {
      ...titled(returnWords.ledger, title, language),
      header: [returnWords.unit[language], ...ledgerHeader(language)],
      rows: units.flatMap(({ unitName, filed }) =>
        (filed?.ledger ?? []).map((row) => [unitName, ...ledgerCells(row, language)]),
      ),
    },
  );
  await audit(context, "export", notice("audit.returnTask.exported"), rollUpLink(query.id));
  return { name: `${subject} ${returnWords.rollUp[language]}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}

function titled(name: Wording, title: string, language: Language): Pick<SheetToWrite, "name" | "title"> {
  return { name: name[language], title: `${title} · ${name[language]}` };
}

function figureSheet(name: Wording, title: string, figures: Figures | null, language: Language): SheetToWrite {
  return {
    ...titled(name, title, language),
    header: [returnWords.item[language], ...FIGURE_COLUMNS.map((column) => columnNames[column][language])],
    rows: ITEMS.map((item) => [
      itemNames[item][language],
      ...FIGURE_COLUMNS.map((column) => figures?.[item][column] ?? returnWords.notCounted[language]),
    ]),
  };
}

function ledgerHeader(language: Language): string[] {
  return LEDGER_FIELDS.map((field) => ledgerNames[field][language]);
}

function ledgerCells(row: LedgerRow, language: Language): SheetValue[] {
  return LEDGER_FIELDS.map((field) => ledgerText(row, field, language) || null);
}

function guideSheet(language: Language): SheetToWrite {
  return {
    name: words.guide[language],
    header: [words.where[language], words.what[language]],
    rows: [
      [returnWords.figures[language], words.figuresGuide[language]],
      [ledgerNames.issuedOn[language], "2026-03-09"],
      ...CHOICE_FIELDS.map((field) => {
        const among: Enumeration<string | number> = LEDGER_CHOICES[field];
        return [ledgerNames[field][language], listChoices(among, language)];
      }),
    ],
  };
}
