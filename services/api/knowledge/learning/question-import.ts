import { eq } from "drizzle-orm";
import { type Grid, readSheets } from "#api/common/sheets/index.ts";
import type { QuestionPreview } from "#contract/knowledge/learning/teaching-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { examQuestions } from "#schema/knowledge/learning.ts";
import { editOffering, type OfferingRow, offeringToEdit } from "./offerings.ts";
import { nextPosition } from "./parts.ts";
import { readQuestions } from "./question-sheet.ts";

type Sheet = { examId: string; fileId: string };

export async function previewImport(context: Context, { examId, fileId }: Sheet): Promise<QuestionPreview> {
  const exam = await offeringToEdit(context, { id: examId, kind: "exam" });
  return judge(context.db, exam, await readSheets(context, fileId));
}

export async function importQuestions(context: Context, { examId, fileId }: Sheet): Promise<{ added: number }> {
  const { db } = context;
  const grids = await readSheets(context, fileId);
  return editOffering(context, { id: examId, kind: "exam" }, async (exam) => {
    const { ready, first } = await judge(db, exam, grids);
    const rows = ready.map((question, index) => ({ ...question, offeringId: examId, position: first + index }));
    if (rows.length > 0) await db.insert(examQuestions).values(rows);
    return { added: rows.length };
  });
}

/** `first` is the position of the first new question. */
async function judge(db: Database, exam: OfferingRow, grids: Grid[]): Promise<QuestionPreview & { first: number }> {
  const existing = await db.select().from(examQuestions).where(eq(examQuestions.offeringId, exam.id));
  const preview = readQuestions(grids, existing);
  return { ...preview, first: await nextPosition(db, exam, preview.ready.length) };
}
