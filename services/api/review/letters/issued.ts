/** Letters that were issued, which no longer change, though they can be voided. */
import { and, asc, desc, eq, getTableColumns, isNull, or, type SQL } from "drizzle-orm";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { IssuedLetter } from "#contract/review/letters/endpoints.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import { markedVoid, type Paper } from "#contract/review/papers/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { conclusions } from "#schema/review/conclusions.ts";
import { documents } from "#schema/review/documents.ts";
import { issuedLetters } from "#schema/review/letters.ts";
import { earlyLetterPaper } from "./layout.ts";

export type Issued = IssuedLetter & { text: LetterText; institutionId: string; isOwn: boolean; opinions: Opinion[] };

export const IS_STANDING = isNull(issuedLetters.voided);

export function listIssuedLetters(db: Database, caller: Caller, documentId: string): Promise<Issued[]> {
  return lettersFor(db, caller, eq(issuedLetters.documentId, documentId));
}

export async function getIssuedLetter(db: Database, caller: Caller, id: string): Promise<Issued> {
  const [letter] = await lettersFor(db, caller, eq(issuedLetters.id, id));
  if (!letter) throw new Refusal(notice("record.notFound"));
  return letter;
}

/** The letter as it went out, and marked if it has been voided since. */
export async function paperOfLetter(db: Database, { id, text, voided }: Issued): Promise<Paper> {
  const { paper } = only(
    await db.select({ paper: issuedLetters.paper }).from(issuedLetters).where(eq(issuedLetters.id, id)),
  );
  return markedVoid(paper ?? earlyLetterPaper(text), voided);
}

/** Only the issuing institution has its 审批单, and release 0.1 made none. */
export async function slipOfLetter(db: Database, { id, isOwn, voided }: Issued): Promise<Paper | null> {
  if (!isOwn) return null;
  const { slip } = only(
    await db.select({ slip: issuedLetters.slip }).from(issuedLetters).where(eq(issuedLetters.id, id)),
  );
  return slip && markedVoid(slip, voided);
}

export async function keepDocumentOfLetter(db: Database, documentId: string): Promise<void> {
  const [letter] = await db
    .select({ number: issuedLetters.number })
    .from(issuedLetters)
    .where(eq(issuedLetters.documentId, documentId));
  if (letter) throw new Refusal(notice("letter.keepsDocument", letter));
}

/**
 * A letter ends the review for as long as its conclusion stands, except for an institution from outside that has yet
 * to write its own.
 */
export async function keepFindingsOfLetter(db: Database, documentId: string, reviewerId?: string): Promise<void> {
  const byThem = reviewerId ? eq(issuedLetters.institutionId, reviewerId) : undefined;
  const [letter] = await db
    .select({ number: issuedLetters.number })
    .from(issuedLetters)
    .innerJoin(
      conclusions,
      and(eq(conclusions.documentId, documentId), eq(conclusions.institutionId, issuedLetters.institutionId)),
    )
    .where(and(eq(issuedLetters.documentId, documentId), isNull(conclusions.voided), byThem))
    .orderBy(desc(issuedLetters.issuedAt));
  if (letter) throw new Refusal(notice("letter.keepsFindings", letter));
}

/** A letter is for the institution that issued it, and the one whose document it is about. */
async function lettersFor(db: Database, caller: Caller, matching: SQL): Promise<Issued[]> {
  const { institutionId } = caller;
  const isParty = or(eq(issuedLetters.institutionId, institutionId), eq(documents.institutionId, institutionId));
  const { paper: _paper, slip: _slip, ...columns } = getTableColumns(issuedLetters);
  const rows = await db
    .select({ letter: columns, issuedBy: users.displayName })
    .from(issuedLetters)
    .innerJoin(documents, eq(documents.id, issuedLetters.documentId))
    .innerJoin(users, eq(users.id, issuedLetters.issuedById))
    .where(and(matching, visibleTo(caller), isParty))
    .orderBy(asc(issuedLetters.issuedAt));
  return rows.map(({ letter, issuedBy }) => ({
    ...letter,
    issuer: letter.text.issuer,
    issuedBy,
    issuedAt: letter.issuedAt.toISOString(),
    isOwn: letter.institutionId === institutionId,
  }));
}
