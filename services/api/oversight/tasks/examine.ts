/** What a task takes from a document's text beside the findings: its industry, its unit and the watch words. */
import { and, eq } from "drizzle-orm";
import { type Document, loadParts, settleDetails } from "#api/review/documents/index.ts";
import { presetType } from "#api/review/particulars/index.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, type Item, type Task } from "./access.ts";
import { WAS_READ } from "./counting.ts";
import { classifyIndustry } from "./industry.ts";
import { listUnits, unitFinder } from "./units.ts";
import { findWatchWords, isUnsearched } from "./watch-words.ts";

/** For a document whose analysis has ended. Gives the id of its task, if it has one. */
export async function examine(platform: Platform, document: Document): Promise<string | undefined> {
  const { db } = platform;
  const [found] = await db
    .select({ item: taskItems, task: tasks })
    .from(taskItems)
    .innerJoin(tasks, eq(tasks.id, taskItems.taskId))
    .where(eq(taskItems.documentId, document.id));
  if (!found || document.status === "failed") return found?.task.id;

  const { item, task } = found;
  const { documentType, ...details } = item.details;
  if (Object.keys(details).length > 0) await settleDetails(platform, document.id, details);
  if (documentType) await presetType(db, { documentId: document.id, documentType, savedById: task.ownerId });
  const text = await textOf(db, document.id);
  const issuer = item.details.issuer ?? document.issuer;
  // A unit or an industry that a person or a sheet gave is never guessed again.
  const isUnitOpen = !item.unitId && item.industrySource !== "person";
  await db
    .update(taskItems)
    .set({
      ...searched(text, task),
      isDueAgain: false,
      ...(item.industrySource === "keywords" && {
        industry: classifyIndustry(item.details.title ?? document.title, text),
      }),
      ...(isUnitOpen && issuer && { unitId: unitFinder(await listUnits(db, task, issuer))(issuer) }),
    })
    .where(eq(taskItems.id, item.id));
  return task.id;
}

const SEARCHED_AT_ONCE = 25;

/** Searches some of the documents that were read before a watch word was added. Gives whether there were any. */
export async function searchAgain(db: Database, task: Task): Promise<boolean> {
  if (task.watchWords.length === 0) return false;
  const due = await db
    .select({ id: taskItems.id, documentId: documents.id })
    .from(taskItems)
    .innerJoin(documents, ITS_DOCUMENT)
    .where(and(eq(taskItems.taskId, task.id), WAS_READ, isUnsearched(task)))
    .limit(SEARCHED_AT_ONCE);
  for (const { id, documentId } of due) {
    await db
      .update(taskItems)
      .set(searched(await textOf(db, documentId), task))
      .where(eq(taskItems.id, id));
  }
  return due.length > 0;
}

function searched(text: string, { watchWords }: Task): Pick<Item, "searchedFor" | "watchHits"> {
  return { searchedFor: watchWords, watchHits: findWatchWords(text, watchWords) };
}

async function textOf(db: Database, documentId: string): Promise<string> {
  return plainText((await loadParts(db, documentId)).flatMap(({ blocks }) => blocks));
}
