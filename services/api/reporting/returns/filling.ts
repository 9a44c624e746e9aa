/** The unit's work on its return. */
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { readSheets } from "#api/common/sheets/index.ts";
import { getUser } from "#api/identity/accounts/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { returnEndpoints } from "#contract/reporting/returns/endpoints.ts";
import {
  cellName,
  columnNames,
  itemNames,
  type LedgerRow,
  MAX_LEDGER_ROWS,
  type ReturnContent,
  unitReturnLink,
} from "#contract/reporting/returns/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { countFaults } from "./checks.ts";
import { computeReturn } from "./computing.ts";
import { asSeenBy, unlistedIn } from "./queries.ts";
import { captionsOf, readReturnSheet, type SheetRow } from "./sheet-reading.ts";
import { otherUnitIn } from "./sheet-unit.ts";
import { canEdit, chasersOf, returnToChange, returnToSee, type UnitReturn } from "./sides.ts";
import { moveReturn, requireRead, updateReturn } from "./steps.ts";
import { readFigures } from "./typed-figures.ts";

type Input<Name extends keyof typeof returnEndpoints> = z.output<(typeof returnEndpoints)[Name]["input"]>;
type Seen = { id: string; version?: number; overwrite?: boolean };

export async function saveFigures(context: Context, typed: Input<"saveFigures">): Promise<{ faults: number }> {
  const { language } = context.client;
  const saved = await edit(context, typed, async (content) => {
    const { contact = content.contact, explanation = content.explanation } = typed;
    const { figures, faults } = readFigures(
      // A total that is not given is left blank, and so is added up.
      (item, column) =>
        String(typed.cells[cellName(item, column)] ?? (column === "total" ? "" : content.figures[item][column])),
      (item, column) => `${itemNames[item][language]} / ${columnNames[column][language]}`,
    );
    const [first] = Object.values(faults);
    if (first) throw new Refusal(first, { fields: faults });
    return { figures, contact, explanation };
  });
  return { faults: countFaults({ ...saved, ledger: await asSeenBy(context, saved.ledger) }) };
}

/** A row that someone removed meanwhile comes back, since its user has just typed it. */
export async function saveRow(context: Context, typed: Input<"saveRow">): Promise<{ place: number }> {
  const { rowId = randomUUID(), title, number, problem } = typed;
  const { ledger: saved } = await edit(context, typed.rowId ? typed : { id: typed.id }, async ({ ledger }) => {
    const before = ledger.find(({ id }) => id === rowId);
    const row: LedgerRow = {
      id: rowId,
      documentId: before?.documentId ?? null,
      title,
      number,
      issuedOn: typed.issuedOn ?? null,
      stage: typed.stage ?? null,
      documentType: typed.documentType ?? null,
      governmentLevel: typed.governmentLevel ?? null,
      problem,
      handling: typed.handling ?? null,
      outcome: typed.outcome ?? null,
      circumstance: typed.circumstance ?? null,
    };
    return { ledger: before ? ledger.map((each) => (each === before ? row : each)) : [...ledger, row] };
  });
  return { place: saved.findIndex(({ id }) => id === rowId) + 1 };
}

export async function removeRow(context: Context, id: string, rowId: string): Promise<void> {
  await edit(context, { id }, async ({ ledger }) => ({ ledger: ledger.filter((row) => row.id !== rowId) }));
}

/** Takes the figures from the reviews again. The ledger only gains: rows that it lacked, and values for its blanks. */
export async function refill(context: Context, seen: Seen): Promise<void> {
  await edit(context, seen, async ({ ledger }, found) => {
    const computed = await computeReturn(context.db, found);
    const latest = new Map(computed.ledger.map((row) => [row.id, row]));
    const completed = ledger.map((row) => {
      const known = latest.get(row.id) ?? row;
      return {
        ...row,
        documentType: row.documentType ?? known.documentType,
        handling: row.handling ?? known.handling,
        outcome: row.outcome ?? known.outcome,
        circumstance: row.circumstance ?? known.circumstance,
      };
    });
    return {
      figures: computed.figures,
      ledger: [...completed, ...(await unlistedIn(context, ledger, computed.ledger))],
    };
  });
}

export async function importSheet(
  context: Context,
  { fileId, goAhead, ...seen }: Input<"importSheet">,
): Promise<OutputOf<typeof returnEndpoints.importSheet>> {
  const { db, caller, client } = context;
  const found = await returnToSee(db, caller, seen.id);
  requireEditable(found);
  const grids = await readSheets(context, fileId);
  const { figures, ledger, unreadable } = readReturnSheet(grids, found.task, client.language);
  if (unreadable.length > 0) return { unreadable, taken: null };
  const typed = !goAhead && (await otherUnitIn(db, captionsOf(grids), found));
  if (typed) throw Refusal.ofField("goAhead", notice("return.otherUnit", { typed, unit: found.unit.name }));
  await edit(context, seen, async (content) => ({
    figures: figures ?? content.figures,
    ledger: ledger ? await relinked(context, ledger, content.ledger) : content.ledger,
  }));
  return { unreadable, taken: { figures: Boolean(figures), ledgerRows: ledger?.length ?? null } };
}

/** A sheet's row is the ledger's row of the same title, or the one in its place if this user can read neither title. */
async function relinked(
  context: Context,
  rows: readonly SheetRow[],
  ledger: readonly LedgerRow[],
): Promise<LedgerRow[]> {
  const titles = (await asSeenBy(context, ledger)).map(({ title }) => title);
  const free = new Set(ledger);
  return rows.map((row, place) => {
    const same = ledger.find(
      (each, index) => free.has(each) && titles[index] === row.title && (row.title || index === place),
    );
    if (same) free.delete(same);
    return { ...row, id: same?.id ?? randomUUID(), documentId: same?.documentId ?? null };
  });
}

/** Only now do the ledger's titles leave the unit, and only as the person who submits could read them. */
export function submitReturn(context: Context, { id, version }: Input<"submit">): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await returnToChange(db, caller, id, "isUnit");
    requireEditable(found);
    requireRead(found, version);
    const computed = await computeReturn(db, found);
    const working = found.working ?? computed;
    const filed = { ...working, ledger: await asSeenBy(context, working.ledger), computed: computed.figures };
    const count = countFaults(filed);
    if (count > 0) throw new Refusal(notice("return.notReady", { count }));

    await moveReturn(context, found, "submitted", { working, filed, submittedAt: new Date() });
    const others = (await chasersOf(db, found.task)).filter((userId) => userId !== caller.userId);
    await sendMessage(context, others, {
      what: notice("message.return.submitted", { unit: found.unit.name, title: found.task.title }),
      link: unitReturnLink(id),
    });
  });
}

/** Without a `version`, the change is one that cannot undo anyone else's. Saving what is there already is no conflict. */
function edit(
  context: Context,
  { id, version, overwrite }: Seen,
  change: (content: ReturnContent, found: UnitReturn) => Promise<Partial<ReturnContent>>,
): Promise<ReturnContent> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await returnToChange(db, caller, id, "isUnit");
    requireEditable(found);
    const before = found.working ?? (await computeReturn(db, found));
    const working = { ...before, ...(await change(before, found)) };
    if (isDeepStrictEqual(working, found.working)) return working;
    if (working.ledger.length > Math.max(MAX_LEDGER_ROWS, before.ledger.length))
      throw new Refusal(notice("return.ledgerFull", { most: MAX_LEDGER_ROWS }));

    const { savedById, savedAt } = found;
    if (version && version !== found.version && !overwrite && savedById && savedAt) {
      const { displayName: name } = await getUser(db, savedById);
      throw Refusal.ofField("overwrite", notice("return.savedMeanwhile", { name, at: minuteOf(savedAt) }));
    }
    await updateReturn(db, id, { working, savedById: caller.userId, savedAt: new Date() });
    await audit(context, "change", notice("audit.return.saved"), unitReturnLink(id));
    return working;
  });
}

function requireEditable(found: UnitReturn): void {
  if (!canEdit(found)) throw new Refusal(notice(found.isUnit ? "return.notOwed" : "access.denied"));
}
