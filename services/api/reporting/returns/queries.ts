/** A return as each side may read it. */
import { and, desc, eq, inArray } from "drizzle-orm";
import { getUser } from "#api/identity/accounts/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import type { ReturnRecord } from "#contract/reporting/returns/endpoints.ts";
import type { Figures, LedgerRow, ReturnContent } from "#contract/reporting/returns/values.ts";
import { only } from "#platform/database/index.ts";
import { type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { users } from "#schema/identity/accounts.ts";
import { returnSteps, unitReturns } from "#schema/reporting/returns.ts";
import { documents } from "#schema/review/documents.ts";
import { disagreementsIn, omissionsIn } from "./checks.ts";
import { computeReturn } from "./computing.ts";
import { returnSummaries } from "./lists.ts";
import { canEdit, returnToSee, type UnitReturn } from "./sides.ts";

type Reading = ReturnContent & { computed: Figures; unlisted: number };

export async function getReturn(context: Context, { id, ...paging }: Paging & { id: string }): Promise<ReturnRecord> {
  const { db, caller } = context;
  const found = await returnToSee(db, caller, id);
  const { savedById, savedAt, version, state, isSuperior } = found;
  const reading = await readingOf(context, found);
  const saved =
    canEdit(found) && savedById && savedAt
      ? { at: savedAt.toISOString(), by: (await getUser(db, savedById)).displayName }
      : null;
  const history = await db
    .select({
      id: returnSteps.id,
      step: returnSteps.step,
      at: returnSteps.at,
      by: users.displayName,
      text: returnSteps.text,
    })
    .from(returnSteps)
    .innerJoin(users, eq(users.id, returnSteps.authorId))
    .where(eq(returnSteps.returnId, id))
    .orderBy(desc(returnSteps.at));
  const skipped = rowsToSkip(paging);
  return {
    ...only(await returnSummaries(db, eq(unitReturns.id, id))),
    // Those of the row that the content came from, should someone have saved between the two queries.
    version,
    state,
    isSuperior,
    canEdit: canEdit(found),
    content: reading && {
      ...reading,
      saved,
      ledger: {
        total: reading.ledger.length,
        records: reading.ledger
          .slice(skipped, skipped + paging.pageSize)
          .map((row, index) => ({ ...row, place: skipped + index + 1 })),
      },
      disagreements: disagreementsIn(reading),
      omissions: omissionsIn(reading),
      draftTitles: reading.ledger.filter(({ stage }) => stage === "draft").map(({ title }) => title),
    },
    history: history.map((entry) => ({ ...entry, at: entry.at.toISOString() })),
  };
}

/** The working copy for those who can edit it. Everyone else reads what was last submitted, and until then nothing. */
export async function readingOf(context: Context, found: UnitReturn): Promise<Reading | null> {
  const { filed, working } = found;
  if (!canEdit(found)) return filed && { ...filed, ledger: await asSeenBy(context, filed.ledger), unlisted: 0 };
  const computed = await computeReturn(context.db, found);
  const content = working ?? computed;
  const ledger = await asSeenBy(context, content.ledger);
  const unlisted = (await unlistedIn(context, ledger, computed.ledger)).length;
  return { ...content, ledger, computed: computed.figures, unlisted };
}

/**
 * A row that was filled in from a document holds no title or number of its own, until someone types or submits them.
 * They are looked up for each reader, so that a return shows nobody a draft that they may not see.
 */
export async function asSeenBy({ db, caller }: Context, ledger: readonly LedgerRow[]): Promise<LedgerRow[]> {
  const ids = ledger.flatMap(({ documentId }) => documentId ?? []);
  const visible = await db
    .select({ id: documents.id, title: documents.title, number: documents.number })
    .from(documents)
    .where(and(inArray(documents.id, ids), visibleTo(caller)));
  const byId = new Map(visible.map((document) => [document.id, document]));
  return ledger.map((row) => {
    const document = byId.get(row.documentId ?? "");
    if (!document) return { ...row, documentId: null };
    return row.title ? row : { ...row, title: document.title, number: row.number || (document.number ?? "") };
  });
}

/** The computed rows that the ledger has neither by their document nor by their title. */
export async function unlistedIn(
  context: Context,
  ledger: readonly LedgerRow[],
  computed: readonly LedgerRow[],
): Promise<LedgerRow[]> {
  const listed = new Set(ledger.flatMap(({ id, title }) => (title ? [id, title] : [id])));
  const titles = (await asSeenBy(context, computed)).map(({ title }) => title);
  return computed.filter(({ id }, index) => !listed.has(id) && !listed.has(titles[index] ?? ""));
}
