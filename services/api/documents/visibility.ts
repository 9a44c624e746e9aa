/** Who may see and who may change a document. Every query that touches documents goes through these two conditions. */
import { and, eq, type SQL, sql } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/values/people.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/accounts.ts";
import { documents, grants } from "#schema/documents.ts";

export type Document = typeof documents.$inferSelect;

/** A document belongs to its institution: to its owner there, and to colleagues who may see all of its files. */
export function editableBy({ institutionId, userId, filePermission }: Caller): SQL<boolean> {
  return sql`(${documents.institutionId} = ${institutionId}
    and ${filePermission === 2 ? sql`true` : eq(documents.ownerId, userId)})`;
}

export function visibleTo(caller: Caller): SQL<boolean> {
  const isSupervisor = holdsAny(caller.roles, SUPERVISORS);
  const actsForInstitution = isSupervisor || caller.filePermission === 2;
  const granted = sql`${documents.id} in (
    select ${grants.documentId} from ${grants} where ${grants.userId} = ${caller.userId}
    or ${actsForInstitution ? eq(grants.institutionId, caller.institutionId) : sql`false`})`;
  const inForceBeneath = sql`${documents.stage} = 'in-force' and ${documents.institutionId} in (
    select ${institutions.id} from ${institutions}
    where ${institutions.lineage} @> array[${caller.institutionId}::uuid] and ${institutions.id} <> ${caller.institutionId})`;
  return sql`(${editableBy(caller)} or ${granted} or (${isSupervisor ? inForceBeneath : sql`false`}))`;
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

/** Inside a transaction it also holds the document, so that changes to it and its findings take turns. */
export async function documentToEdit(db: Database, caller: Caller, id: string): Promise<Document> {
  const [document] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.id, id), editableBy(caller)))
    .for("update");
  if (document) return document;
  await documentToSee(db, caller, id);
  throw new Refusal(notice("access.denied"));
}
