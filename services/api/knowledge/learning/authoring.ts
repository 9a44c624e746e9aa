/** Making a course or an exam, and changing it as a whole. */
import { and, desc, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { institutionToManage, refuseIfOvertaken } from "#api/oversight/administration/index.ts";
import type { Offering } from "#contract/knowledge/learning/endpoints.ts";
import type { Draft, teachingEndpoints } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { editingLink } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { examAttempts, examQuestions, examRules, lessons, offerings } from "#schema/knowledge/learning.ts";
import { releaseLessonFiles } from "./lesson-files.ts";
import {
  belongsAtOrAbove,
  editOffering,
  isEditableBy,
  isOpenTo,
  OFFERING,
  type OfferingRow,
  offeringToEdit,
  openOffering,
} from "./offerings.ts";
import { partsOf } from "./parts.ts";
import { rulesOf } from "./sitting.ts";

type Input<Name extends keyof typeof teachingEndpoints> = z.output<(typeof teachingEndpoints)[Name]["input"]>;

const FIRST_RULES = { minutes: 30, passMark: 60, attemptsAllowed: 3 };

/** What an author can edit, and what they can only assign. */
export async function listOfferings(
  { db, caller }: Context,
  { kind, keyword, ...paging }: Input<"list">,
): Promise<Page<Offering & { canEdit: boolean }>> {
  const matching = and(
    isOpenTo(caller),
    kind && eq(offerings.kind, kind),
    keyword ? containsText([offerings.title, offerings.summary], keyword) : undefined,
  );
  const records = await db
    .select({ ...OFFERING, canEdit: isEditableBy(caller) })
    .from(offerings)
    .where(matching)
    .orderBy(desc(offerings.createdAt), offerings.id)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return { records, total: await db.$count(offerings, matching) };
}

export function createOffering(
  context: Context,
  { kind, title, institutionId }: Input<"create">,
): Promise<OfferingRow> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const owner = await institutionToManage(context, institutionId ?? caller.institutionId);
    const made = only(await db.insert(offerings).values({ kind, title, institutionId: owner.id }).returning());
    if (kind === "exam") await db.insert(examRules).values({ examId: made.id, ...FIRST_RULES });
    await audit(context, "change", notice("audit.learningCreated", { title }), editingLink(made.id));
    return made;
  });
}

export async function getDraft(context: Context, id: string): Promise<Draft> {
  const { db } = context;
  const row = await offeringToEdit(context, { id });
  const offering = await openOffering(context, id);
  if (row.kind === "course") {
    const outline = await db
      .select({ id: lessons.id, title: lessons.title, kind: sql<null>`null` })
      .from(lessons)
      .where(eq(lessons.offeringId, id))
      .orderBy(lessons.position);
    return { ...offering, outline, rules: null, courses: [] };
  }
  const outline = await db
    .select({ id: examQuestions.id, title: examQuestions.stem, kind: examQuestions.kind })
    .from(examQuestions)
    .where(eq(examQuestions.offeringId, id))
    .orderBy(examQuestions.position);
  return { ...offering, outline, rules: await rulesOf(db, id), courses: await coursesFor(context, row) };
}

/** Those that all of the exam's candidates can be offered. The present one stays a choice, even if it is withdrawn. */
async function coursesFor({ db, caller }: Context, exam: OfferingRow): Promise<Draft["courses"]> {
  const { lineage } = await getInstitution(db, exam.institutionId ?? caller.institutionId);
  const isPresent = sql`${offerings.id} = (select course_id from exam_rules where exam_id = ${exam.id})`;
  return db
    .select({ id: offerings.id, title: offerings.title })
    .from(offerings)
    .where(and(eq(offerings.kind, "course"), belongsAtOrAbove(lineage), sql`(${isOpenTo(caller)} or ${isPresent})`))
    .orderBy(desc(offerings.createdAt));
}

async function saveDetails(db: Database, saved: OfferingRow, edit: Input<"updateCourse">): Promise<void> {
  refuseIfOvertaken(saved, edit);
  await db
    .update(offerings)
    .set({ title: edit.title, summary: edit.summary, version: saved.version + 1 })
    .where(eq(offerings.id, saved.id));
}

export function updateCourse(context: Context, edit: Input<"updateCourse">): Promise<void> {
  return editOffering(context, { id: edit.id, kind: "course" }, (saved) => saveDetails(context.db, saved, edit));
}

export function updateExam(context: Context, edit: Input<"updateExam">): Promise<void> {
  const { id, minutes, passMark, attemptsAllowed = null, questionsDrawn = null, courseId = null } = edit;
  return editOffering(context, { id, kind: "exam" }, async (saved) => {
    if (courseId && !(await coursesFor(context, saved)).some((course) => course.id === courseId))
      throw Refusal.ofField("courseId", notice("record.notFound"));
    await saveDetails(context.db, saved, edit);
    await context.db
      .update(examRules)
      .set({ minutes, passMark, attemptsAllowed, questionsDrawn, courseId })
      .where(eq(examRules.examId, id));
  });
}

export function setPublished(context: Context, id: string, isPublished: boolean): Promise<void> {
  const { db } = context;
  const change = async (offering: OfferingRow): Promise<void> => {
    if (isPublished && (await partsOf(db, offering)).length === 0) throw new Refusal(notice("learning.empty"));
    await db.update(offerings).set({ isPublished }).where(eq(offerings.id, id));
  };
  return editOffering(context, { id }, change, isPublished ? "audit.learningPublished" : "audit.learningWithdrawn");
}

export function removeOffering(context: Context, id: string): Promise<void> {
  const { db } = context;
  const remove = async (): Promise<void> => {
    if ((await db.$count(examAttempts, eq(examAttempts.examId, id))) > 0) throw new Refusal(notice("exam.hasAttempts"));
    await releaseLessonFiles(db, eq(lessons.offeringId, id));
    await db.delete(offerings).where(eq(offerings.id, id));
  };
  return editOffering(context, { id }, remove, "audit.learningRemoved");
}
