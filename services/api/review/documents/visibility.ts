/** Who may see and who may change a document. Every query that touches documents goes through these conditions. */
import { and, eq, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { documents, grants } from "#schema/review/documents.ts";

export type Document = typeof documents.$inferSelect;

const IS_OPEN_TO_COLLEAGUES = sql`${documents.seal} is distinct from 'owner'`;

/** A document belongs to its institution: to its owner there, and to colleagues who may see all of its files. */
export function editableBy({ institutionId, userId, filePermission }: Caller): SQL<boolean> {
  return sql`(${documents.institutionId} = ${institutionId}
    and (${eq(documents.ownerId, userId)} or ${filePermission === 2 ? IS_OPEN_TO_COLLEAGUES : sql`false`}))`;
}

/** Deciding on findings is for those who may edit the document, and those who were asked to by a grant. */
export function decidableBy(caller: Caller): SQL<boolean> {
  return sql`(${editableBy(caller)} or ${grantedTo(caller, eq(grants.mayDecide, true))})`;
}

export function visibleTo(caller: Caller): SQL<boolean> {
  const { institutionId, roles } = caller;
  const inForceBeneath = and(
    eq(documents.stage, "in-force"),
    isNull(documents.seal),
    ne(documents.institutionId, institutionId),
    isAtOrBeneath(documents.institutionId, institutionId),
  );
  return sql`(${editableBy(caller)} or ${grantedTo(caller)} or ${holdsAny(roles, SUPERVISORS) ? inForceBeneath : sql`false`})`;
}

function grantedTo({ userId, institutionId, roles, filePermission }: Caller, only?: SQL): SQL {
  const actsForInstitution = filePermission === 2 || holdsAny(roles, SUPERVISORS);
  const toCaller = or(
    eq(grants.userId, userId),
    actsForInstitution ? eq(grants.institutionId, institutionId) : undefined,
  );
  const isGranted = (how?: SQL): SQL =>
    sql`${documents.id} in (select ${grants.documentId} from ${grants} where ${and(toCaller, only, how)})`;
  // No task or submission opens a complaint about an office to the people of that office.
  const passesSeal = or(
    IS_OPEN_TO_COLLEAGUES,
    ne(documents.institutionId, institutionId),
    isGranted(eq(grants.reason, "work-order")),
  );
  return sql`(${isGranted()} and ${passesSeal})`;
}

/** A document that is not the caller's to see is answered exactly like one that does not exist. */
export async function documentToSee(db: Database, caller: Caller, id: string): Promise<Document> {
  const [document] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.id, id), visibleTo(caller)));
  if (!document) throw new Refusal(notice("record.notFound"));
  return document;
}

/** For a step that rests on the document without changing it. Inside a transaction, changes wait for that step. */
export function documentToHold(db: Database, caller: Caller, id: string): Promise<Document> {
  return documentToChange(db, caller, id, visibleTo(caller));
}

export function documentToEdit(db: Database, caller: Caller, id: string): Promise<Document> {
  return documentToChange(db, caller, id, editableBy(caller));
}

export function documentToDecide(db: Database, caller: Caller, id: string): Promise<Document> {
  return documentToChange(db, caller, id, decidableBy(caller));
}

/** Inside a transaction it also holds the document, so that changes to it and its findings take turns. */
async function documentToChange(db: Database, caller: Caller, id: string, isAllowed: SQL): Promise<Document> {
  const [document] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.id, id), isAllowed))
    .for("update");
  if (document) return document;
  await documentToSee(db, caller, id);
  throw new Refusal(notice("access.denied"));
}
