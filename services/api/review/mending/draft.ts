/** A document as its drafter is mending it: its findings, the clauses that they stand in, and the answers so far. */
import { asc, eq } from "drizzle-orm";
import {
  type Document,
  digestOf,
  documentToEdit,
  type KeyedProblem,
  loadParts,
  type Member,
  problemsOf,
  wordingOf,
} from "#api/review/documents/index.ts";
import { type Block, plainText, type Span } from "#contract/common/structured-text.ts";
import type { Flag } from "#contract/review/mending/endpoints.ts";
import type { Answer, DraftSource } from "#contract/review/mending/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { clauseEdits, findingAnswers, mendedVersions } from "#schema/review/mending.ts";
import { type Edit, merged, spanOf, unbroken } from "./mended-text.ts";

type StoredEdit = typeof clauseEdits.$inferSelect;

/** Findings whose words overlap share one clause and so one wording, which keeps either from losing the other's edit. */
export type Clause = Edit & { flags: Flag[] | null; items: Item[] };

export type Item = {
  finding: Member;
  key: string;
  clause: Clause | undefined;
  answer: Answer;
  keptBecause: string | null;
};

export type Draft = {
  document: Document;
  blocks: Block[];
  problems: (KeyedProblem & { items: Item[] })[];
  /** In the order of the screen. */
  items: Item[];
  /** The clauses that were changed, in the order of the text. */
  edited: Clause[];
  astray: StoredEdit[];
  successorId: string | null;
};

/** Inside a transaction it holds the document. */
export async function loadDraft({ db, caller }: Context, id: string): Promise<Draft> {
  const document = await documentToEdit(db, caller, id);
  const blocks = (await loadParts(db, id)).flatMap((part) => part.blocks);
  const text = plainText(blocks);
  const stored = await db
    .select()
    .from(clauseEdits)
    .where(eq(clauseEdits.documentId, id))
    .orderBy(asc(clauseEdits.start));
  const answers = await db.select().from(findingAnswers).where(eq(findingAnswers.documentId, id));
  const [successor] = await db
    .select({ id: mendedVersions.documentId })
    .from(mendedVersions)
    .where(eq(mendedVersions.originalId, id));
  const all = await problemsOf(db, caller, document);

  const stands = ({ start, original }: Edit): boolean => text.startsWith(original, start);
  const reasons = new Map(answers.map(({ key, reason }) => [key, reason]));
  const keys = keysOf(all.flatMap(({ findings }) => findings));
  function toItem(finding: Member): Item {
    return { finding, key: keys.get(finding) ?? "", clause: undefined, answer: "open", keptBecause: null };
  }
  // A finding that was rejected after its clause was changed stays in view, so that the change can be seen and undone.
  const edits = stored.filter(stands);
  const isChanged = ({ span }: Member): boolean =>
    span !== null && edits.some((edit) => edit.start < span.end && span.start < spanOf(edit).end);
  const isWanted = (finding: Member): boolean =>
    (finding.decision !== "rejected" && finding.section !== "set-aside") ||
    (reasons.get(keys.get(finding) ?? "") === null && isChanged(finding));
  const listed = all
    .map((problem) => ({ ...problem, items: problem.findings.filter(isWanted).map(toItem) }))
    .filter(({ items }) => items.length > 0);
  const items = listed.flatMap((problem) => problem.items);
  const clauses = clausesOf(text, items, edits);
  for (const item of items) {
    const { clause, key } = item;
    const reason = reasons.get(key);
    if (clause?.wording === "" || (reason === null && clause && isEdited(clause))) item.answer = "adopted";
    else if (reason) Object.assign(item, { answer: "kept", keptBecause: reason });
  }
  // An edit that no finding stands on any more could be neither seen nor undone, so it is set aside and named.
  const orphans = clauses.filter((clause) => clause.items.length === 0);
  return {
    document,
    blocks,
    problems: listed,
    items,
    edited: clauses.filter((clause) => clause.items.length > 0 && isEdited(clause)),
    astray: stored.filter((edit) =>
      stands(edit)
        ? orphans.some((clause) => holds(clause, edit))
        : !edits.some(({ original }) => original === edit.original),
    ),
    successorId: successor?.id ?? null,
  };
}

function holds(clause: Clause, { start }: Edit): boolean {
  return clause.start <= start && start < spanOf(clause).end;
}

/** The same words under the same standard are told apart by their order. */
function keysOf(findings: readonly Member[]): Map<Member, string> {
  const counts = new Map<string, number>();
  return new Map(
    findings
      .toSorted((a, b) => a.number - b.number)
      .map((finding) => {
        const words = digestOf([finding.standard.id, wordingOf(finding.quote)]);
        counts.set(words, (counts.get(words) ?? 0) + 1);
        return [finding, `${words} ${counts.get(words)}`];
      }),
  );
}

/** Joins the findings and edits that overlap, and gives each item its clause. */
function clausesOf(text: string, items: readonly Item[], edits: readonly StoredEdit[]): Clause[] {
  type Group = Span & { items: Item[]; edits: StoredEdit[] };
  const pieces = [
    ...items.flatMap((item): Group[] =>
      item.finding.span ? [{ ...item.finding.span, items: [item], edits: [] }] : [],
    ),
    ...edits.map((edit): Group => ({ ...spanOf(edit), items: [], edits: [edit] })),
  ];
  const groups: Group[] = [];
  for (const piece of pieces.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && piece.start < last.end) {
      last.end = Math.max(last.end, piece.end);
      last.items.push(...piece.items);
      last.edits.push(...piece.edits);
    } else groups.push(piece);
  }
  return groups.map(({ start, end, items, edits }) => {
    const original = text.slice(start, end);
    const wording = edits.reduceRight(
      (words, edit) => words.slice(0, edit.start - start) + edit.wording + words.slice(spanOf(edit).end - start),
      original,
    );
    const isChecked = edits.length > 0 && edits.every(({ flags }) => flags);
    const flags = isChecked ? edits.flatMap((edit) => edit.flags ?? []) : null;
    const clause = { start, original, wording: unbroken(wording), flags, items };
    for (const item of items) item.clause = clause;
    return clause;
  });
}

export function isEdited({ original, wording }: Edit): boolean {
  return wording !== unbroken(original);
}

/** The clause as accepting the finding's rewrite would leave it. */
export function offerOf({ finding: { span, rewrite }, clause, answer }: Item): string | null {
  if (!clause || !span || rewrite === null || answer !== "open") return null;
  const { start, original, wording } = clause;
  const rewritten = unbroken(original.slice(0, span.start - start) + rewrite + original.slice(span.end - start));
  return rewritten === unbroken(original) ? null : merged(unbroken(original), wording, rewritten);
}

/** A check that nobody has confirmed is a question, and needs no answer. */
export function isWaiting({ answer, finding }: Item): boolean {
  return answer === "open" && (finding.section === "clauses" || finding.decision === "confirmed");
}

export function isDoubtful({ clause, answer }: Item): boolean {
  return answer === "adopted" && clause?.wording !== "" && clause?.flags?.length !== 0;
}

export function versionOf(items: readonly Item[]): string {
  return digestOf(
    items.map(({ key, answer, keptBecause, clause, finding }) =>
      JSON.stringify([key, answer, keptBecause, clause?.wording, finding.rewrite]),
    ),
  );
}

/** The first that waits after this one, going round. */
export function nextWaiting(items: readonly Item[], after: Item | undefined): Item | undefined {
  const at = after ? items.indexOf(after) : -1;
  return (
    items.find((item, index) => index > at && isWaiting(item)) ??
    items.find((item) => item !== after && isWaiting(item))
  );
}

/** A version made from the text would lack whatever was not read, and could then pass for clean. */
export function isReadWhole({ document: { status, problems, modelGaps }, blocks }: Draft): boolean {
  const hasOnlyModelGaps = status === "partial" && modelGaps.length > 0 && problems.length === modelGaps.length;
  return (status === "reviewed" || hasOnlyModelGaps) && !blocks.some(({ skimmed }) => skimmed?.length);
}

export function sourceOf(draft: Draft): DraftSource {
  return draft.document.format === "docx" ? "word" : isReadWhole(draft) ? "text" : "none";
}
