/** Letters that were issued, which no longer change. */
import { and, asc, eq, or, type SQL } from "drizzle-orm";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { IssuedLetter } from "#contract/review/letters/endpoints.ts";
import type { LetterText } from "#contract/review/letters/values.ts";
import type { Database } from "#platform/database/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";
import { issuedLetters } from "#schema/review/letters.ts";

export type Issued = IssuedLetter & { text: LetterText; institutionId: string; isOwn: boolean };

export function listIssuedLetters(db: Database, caller: Caller, documentId: string): Promise<Issued[]> {
  return lettersFor(db, caller, eq(issuedLetters.documentId, documentId));
}

export async function getIssuedLetter(db: Database, caller: Caller, id: string): Promise<Issued> {
  const [letter] = await lettersFor(db, caller, eq(issuedLetters.id, id));
  if (!letter) throw new Refusal(notice("record.notFound"));
  return letter;
}

export async function keepDocumentOfLetter(db: Database, documentId: string): Promise<void> {
  const [letter] = await db
    .select({ number: issuedLetters.number })
    .from(issuedLetters)
    .where(eq(issuedLetters.documentId, documentId));
  if (letter) throw new Refusal(notice("letter.keepsDocument", letter));
}

/** A letter ends the review, except for an institution from outside that has yet to write its own. */
export async function keepFindingsOfLetter(db: Database, documentId: string, reviewerId?: string): Promise<void> {
  const byThem = reviewerId ? eq(issuedLetters.institutionId, reviewerId) : undefined;
  const [letter] = await db
    .select({ number: issuedLetters.number })
    .from(issuedLetters)
    .where(and(eq(issuedLetters.documentId, documentId), byThem));
  if (letter) throw new Refusal(notice("letter.keepsFindings", letter));
}

/** A letter is for the institution that issued it, and the one whose document it is about. */
async function lettersFor(db: Database, caller: Caller, matching: SQL): Promise<Issued[]> {
  const { institutionId } = caller;
  const isParty = or(eq(issuedLetters.institutionId, institutionId), eq(documents.institutionId, institutionId));
  const rows = await db
    .select({ letter: issuedLetters, issuedBy: users.displayName })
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
