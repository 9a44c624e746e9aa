/** What must hold within a return before it can be submitted. */

import { notice } from "#contract/notices.ts";
import { HANDLINGS } from "#contract/oversight/work-orders/values.ts";
import type { Disagreement, Omission } from "#contract/reporting/returns/endpoints.ts";
import {
  FIGURE_COLUMNS,
  type FigureColumn,
  type Figures,
  HANDLING_ITEMS,
  ITEMS,
  type Item,
  type LedgerRow,
  PARTS,
  type ReturnContent,
  STAGE_ITEMS,
} from "#contract/reporting/returns/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { DOCUMENT_TYPES } from "#contract/review/particulars/values.ts";

type Complaint = "sumDiffers" | "overReviewed" | "overRest" | "ledgerDiffers";
type Comparison = {
  item: Item;
  column: FigureColumn;
  is: "equal" | "atMost" | "atLeast";
  other: number;
  or: Complaint;
};

const REQUIRED = ["title", "stage", "documentType", "governmentLevel"] as const;

export function sumOfParts(row: (column: FigureColumn) => number): number {
  return PARTS.reduce<number>((sum, column) => sum + row(column), 0);
}

/** The first thing that is wrong with each cell, in the table's order. */
export function disagreementsIn({ figures, ledger }: ReturnContent): Disagreement[] {
  const comparisons = [...withinTable(figures), ...againstLedger(ledger)];
  return ITEMS.flatMap((item) =>
    FIGURE_COLUMNS.flatMap((column) => {
      const figure = figures[item][column];
      const failed = comparisons.find((each) => each.item === item && each.column === column && !holds(figure, each));
      return failed ? [{ item, column, what: notice(`return.${failed.or}`, { figure, other: failed.other }) }] : [];
    }),
  );
}

export function omissionsIn({ ledger }: ReturnContent): Omission[] {
  return ledger
    .map((row, index) => ({ rowId: row.id, place: index + 1, fields: REQUIRED.filter((field) => !row[field]) }))
    .filter(({ fields }) => fields.length > 0);
}

export function countFaults(content: ReturnContent): number {
  return disagreementsIn(content).length + omissionsIn(content).length;
}

function holds(figure: number, { is, other }: Comparison): boolean {
  return { equal: figure === other, atMost: figure <= other, atLeast: figure >= other }[is];
}

/** The totals need no limits of their own: those of the parts, and the sums, settle them. */
function* withinTable(figures: Figures): Generator<Comparison> {
  for (const item of ITEMS)
    yield {
      item,
      column: "total",
      is: "equal",
      other: sumOfParts((column) => figures[item][column]),
      or: "sumDiffers",
    };
  for (const column of PARTS) {
    const limit = { column, is: "atMost", or: "overReviewed" } as const;
    for (const { reviewed, problems } of Object.values(STAGE_ITEMS))
      yield { ...limit, item: problems, other: figures[reviewed][column] };
    const reviewed = figures.newReviewed[column] + figures.existingReviewed[column];
    const rest = reviewed - figures.newProblems[column] - figures.existingProblems[column];
    yield { ...limit, item: "suspected", other: Math.max(0, rest), or: "overRest" };
    yield { ...limit, item: "exceptions", other: reviewed };
  }
}

function* againstLedger(ledger: readonly LedgerRow[]): Generator<Comparison> {
  const listed: [Item, LedgerRow[]][] = [];
  for (const stage of STAGES) listed.push([STAGE_ITEMS[stage].problems, ledger.filter((row) => row.stage === stage)]);
  for (const handling of HANDLINGS)
    listed.push([HANDLING_ITEMS[handling], ledger.filter((row) => row.handling === handling)]);

  for (const [item, rows] of listed) {
    yield { item, column: "total", is: "equal", other: rows.length, or: "ledgerDiffers" };
    // A figure may fall short of the ledger, since the rest can stand under "type not recorded".
    for (const column of DOCUMENT_TYPES) {
      const other = rows.filter(({ documentType }) => (documentType ?? column) === column).length;
      yield { item, column, is: "atMost", other, or: "ledgerDiffers" };
    }
  }
  // A measure can have an exception without being a problem document.
  const other = ledger.filter(({ circumstance }) => circumstance).length;
  yield { item: "exceptions", column: "total", is: "atLeast", other, or: "ledgerDiffers" };
}
