/** What a person does to a document's findings. */
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getUser } from "#api/identity/accounts/index.ts";
import { countCopies } from "#api/identity/trials/index.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import { isPending, QUOTE_LENGTH } from "#contract/common/findings.ts";
import { type Block, plainText, type Span } from "#contract/common/structured-text.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { DecisionFields, documentEndpoints } from "#contract/review/documents/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { findStandard, locate } from "#engine/index.ts";
import { type Database, only } from "#platform/database/index.ts";
import { isAnyOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { findings } from "#schema/review/documents.ts";
import { carryForward } from "./carried-decisions.ts";
import { type FindingRow, updateRisk } from "./findings.ts";
import { refuseIfFrozen } from "./freezing.ts";
import { isOpenedTo } from "./grants.ts";
import {
  actorOf,
  addToHistories,
  addToHistory,
  changesIn,
  decisionsIn,
  type Entry,
  historiesOf,
  lockIn,
  type NewEntry,
  reviewersDecisionIn,
} from "./history.ts";
import { loadParts, partAt } from "./parts.ts";
import { placesOf } from "./quotes.ts";
import { type Document, documentToDecide, documentToEdit } from "./visibility.ts";

type DecisionInput = z.output<typeof documentEndpoints.decide.input>;
type Objection = z.output<typeof documentEndpoints.object.input>;
type OwnFinding = z.output<typeof documentEndpoints.addFinding.input>;

/** The findings to decide, each with its version as the caller saw it, if they gave one. */
type Seen = ReadonlyMap<string, number | undefined>;

export async function decide(context: Context, { findingId, version, ...fields }: DecisionInput): Promise<void> {
  const { documentId } = await getFinding(context.db, findingId);
  await decideFindings(context, documentId, new Map([[findingId, version]]), fields);
}

/** Each finding gets an entry of its own. If any of them is locked or has changed, none is decided. */
export function decideFindings(
  context: Context,
  documentId: string,
  seen: Seen,
  fields: DecisionFields,
): Promise<void> {
  const { db, caller } = context;
  const { decision } = fields;
  return changeFindings(context, documentId, async (document) => {
    const ids = [...seen.keys()];
    const chosen = await db
      .select()
      .from(findings)
      .where(and(eq(findings.documentId, documentId), isAnyOf(findings.id, ids)));
    // A new analysis may have replaced a finding while this call waited for the document.
    if (chosen.length < ids.length) throw new Refusal(notice("record.notFound"));
    const histories = await historiesOf(db, ids);
    const reason = (decision === "rejected" ? fields.rejection : fields.reason) ?? null;
    const entry = { ...(await actorOf(db, caller, document)), act: decision, reason };
    const changed = chosen.filter((finding) => !addsNothing(entry, finding, histories.get(finding.id) ?? []));
    for (const { id, location } of changed) {
      const history = histories.get(id) ?? [];
      const lock = lockIn(history, entry, document);
      if (lock) throw new Refusal(notice("finding.locked", { institution: lock.institutionName }));
      refuseIfStale(entry, history, seen.get(id), ids.length > 1 ? location : undefined);
    }
    const [first] = changed;
    if (!first) return;

    await countCopies(context, entry, changed.length);
    await addToHistories(
      db,
      changed.map(({ id }) => id),
      [entry],
    );
    if (entry.isReviewers) await carryForward(context, document, changed, entry);
    const what =
      changed.length > 1
        ? notice(`audit.findings.${decision}`, { count: changed.length })
        : notice(`audit.finding.${decision}`, { location: first.location });
    await audit(context, "decision", what, documentLink(documentId));
  });
}

/** A repeated post, or agreement with what stands. A reviewer who agrees with the drafter makes the decision theirs. */
function addsNothing(entry: NewEntry, { decision }: FindingRow, history: readonly Entry[]): boolean {
  const latest = decisionsIn(history).at(-1);
  if (entry.act !== decision || (entry.reason !== null && entry.reason !== latest?.reason)) return false;
  return decision === "suspected" || !entry.isReviewers || reviewersDecisionIn(history) !== undefined;
}

/** `location` names the finding where it is one of several. */
export function refuseIfStale(
  entry: NewEntry,
  history: readonly Entry[],
  seen: number | undefined,
  location?: string,
): void {
  const changes = seen === undefined ? decisionsIn(history) : changesIn(history);
  const latest = changes.at(-1);
  if (!latest) return;
  const reversesColleague =
    latest.userId !== entry.userId &&
    latest.isReviewers === entry.isReviewers &&
    ![latest.act, entry.act].includes("suspected");
  if (seen === undefined ? !reversesColleague : seen === changes.length) return;
  const { act, userName: name, reason, at } = latest;
  const time = minuteOf(at);
  throw new Refusal(
    location === undefined
      ? notice(`finding.meanwhile.${act}`, { name, time, reason: reason ?? "" })
      : notice("finding.selectionChanged", { name, time, location }),
  );
}

/** The drafting side disagrees with the reviewing institution. The decision stands until that institution changes it. */
export function objectToDecision(context: Context, { findingId, reason }: Objection): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { documentId, location } = await getFinding(db, findingId);
    const document = await documentToEdit(db, caller, documentId);
    await refuseIfFrozen(context, document);
    const actor = await actorOf(db, caller, document);
    const lock = lockIn((await historiesOf(db, [findingId])).get(findingId) ?? [], actor, document);
    if (!lock) throw new Refusal(notice("finding.nothingToObjectTo"));
    await addToHistory(db, findingId, [{ ...actor, act: "objection", reason }]);
    await audit(context, "decision", notice("audit.finding.objection", { location }), documentLink(documentId));
    // A later version is not the reviewers' to see until it is submitted, and then its card shows the objection.
    const isStillThere = (await getUser(db, lock.userId)).institutionId === lock.institutionId;
    if (isStillThere && (await isOpenedTo(db, documentId, lock.institutionId)))
      await sendMessage(context, [lock.userId], {
        what: notice("message.objection", { from: actor.institutionName, title: document.title, location }),
        link: documentLink(documentId),
        documentId,
      });
  });
}

export async function getFinding(db: Database, id: string): Promise<FindingRow> {
  const [finding] = await db.select().from(findings).where(eq(findings.id, id));
  if (!finding) throw new Refusal(notice("record.notFound"));
  return finding;
}

/** A finding that a person raises is confirmed by that act. */
export function addFinding(context: Context, own: OwnFinding): Promise<{ findingId: string; part: number }> {
  const { db, caller } = context;
  return changeFindings(context, own.id, async (document) => {
    const standard = findStandard(own.standard);
    if (!standard) throw Refusal.ofField("standard", notice("finding.standardMissing"));
    const parts = await loadParts(db, own.id);
    const blocks = parts.flatMap((part) => part.blocks);
    const { start, end } = placeMeant(own, blocks);
    const location = locate(blocks, start);
    const added = await db
      .insert(findings)
      .values({
        documentId: own.id,
        part: partAt(parts, start),
        start,
        quote: plainText(blocks).slice(start, end),
        location,
        standard: standard.id,
        category: standard.category,
        risk: own.risk,
        reason: own.reason,
        suggestion: own.suggestion,
        source: "reviewer",
      })
      .returning();
    const finding = only(added);
    const entry: NewEntry = { ...(await actorOf(db, caller, document)), act: "confirmed", reason: null };
    await addToHistory(db, finding.id, [entry]);
    if (entry.isReviewers) await carryForward(context, document, [finding], entry);
    await audit(context, "decision", notice("audit.findingAdded", { location }), documentLink(own.id));
    return { findingId: finding.id, part: finding.part };
  });
}

const MOST_PLACES_NAMED = 4;

function placeMeant({ quote, occurrence }: OwnFinding, blocks: readonly Block[]): Span {
  const refuse = (reason: Notice): Refusal => Refusal.ofField("quote", reason);
  if (quote.length < QUOTE_LENGTH.min) throw refuse(notice("finding.quoteShort", { least: QUOTE_LENGTH.min }));
  const places = placesOf(quote, plainText(blocks));
  if (places.length === 0) throw refuse(notice("finding.quoteAbsent"));
  const meant = places[places.length === 1 ? 0 : (occurrence ?? 0) - 1];
  if (meant) return meant;
  const named = places.slice(0, MOST_PLACES_NAMED).map(({ start }, index) => `${index + 1}: ${locate(blocks, start)}`);
  if (places.length > MOST_PLACES_NAMED) named.push("…");
  throw Refusal.ofField(
    "occurrence",
    notice("finding.quoteAmbiguous", { count: places.length, places: named.join("; ") }),
  );
}

/** Checks the right, holds the document, and keeps its risk in step with what `change` did. */
export function changeFindings<T>(
  context: Context,
  documentId: string,
  change: (document: Document) => Promise<T>,
): Promise<T> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await documentToDecide(db, caller, documentId);
    if (isPending(document.status)) throw new Refusal(notice("document.stillAnalysing"));
    await refuseIfFrozen(context, document);
    const result = await change(document);
    await updateRisk(context, document);
    return result;
  });
}
