/** Keeps the search index in step with the documents. */
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, gt, ne, or, sql } from "drizzle-orm";
import { z } from "zod";
import { bigramsOf, searchTextOf } from "#api/common/full-text/index.ts";
import { type Document, findPart } from "#api/review/documents/index.ts";
import { LONGEST_QUERY } from "#contract/common/full-text/values.ts";
import { plainText } from "#contract/common/structured-text.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker, Queue } from "#platform/jobs.ts";
import { passages } from "#schema/knowledge/library-passages.ts";
import { documents } from "#schema/review/documents.ts";

type Passage = typeof passages.$inferInsert;
type Indexing = { documentId: string };

export const HEADING = 0;

/** Most measures are one passage, and no passage keeps the database busy for long. */
const PASSAGE_LENGTH = 6000;
/** Where a paragraph has to be cut, so that words that stand across the cut are whole on one side. */
const OVERLAP = 2 * LONGEST_QUERY;

/** Now and then a write has to merge the index. The pages that waited for it are then let through before the next. */
const SLOW_WRITE_MS = 100;

export const indexQueue: Queue<Indexing> = { name: "index-document", data: z.object({ documentId: z.string() }) };

/** The text is left to a job, since this runs in the transaction that saves the review. */
export async function indexReviewed({ db, jobs }: Platform, { id, status }: Document): Promise<void> {
  await indexHeading(db, id);
  if (status !== "failed") await jobs.enqueue(indexQueue, { documentId: id });
}

export async function indexHeading(db: Database, documentId: string): Promise<void> {
  const [document] = await db.select().from(documents).where(eq(documents.id, documentId));
  if (document) await store(db, headingOf(document));
}

export function indexWorker({ db }: Platform): JobWorker<Indexing> {
  let isInterrupted = false;
  return {
    // A transaction for each passage, so that other queries get their turn while a long document is indexed.
    async run({ documentId }) {
      let position = HEADING;
      for (let part = 1; ; part++) {
        const { blocks } = (await findPart(db, documentId, part)) ?? {};
        if (!blocks) break;
        for (const text of cutIntoPassages(plainText(blocks))) {
          if (isInterrupted) throw new Error("The indexing was cut short by a shutdown");
          const passage = passageOf({ documentId, position: ++position, part, text });
          const before = performance.now();
          if (!(await store(db, passage))) return;
          if (performance.now() - before > SLOW_WRITE_MS) await sleep(SLOW_WRITE_MS);
        }
      }
      await db.delete(passages).where(and(eq(passages.documentId, documentId), gt(passages.position, position)));
    },
    interrupt() {
      isInterrupted = true;
    },
  };
}

export function headingOf({
  id,
  title,
  number,
  issuer,
}: Pick<Document, "id" | "title" | "number" | "issuer">): Passage {
  const text = [title, number, issuer].filter(Boolean).join("\n");
  return passageOf({ documentId: id, position: HEADING, part: 1, text });
}

export function passageOf(passage: Omit<Passage, "searchText" | "bigrams">): Passage {
  const searchText = searchTextOf(passage.text);
  return { ...passage, searchText, bigrams: bigramsOf(searchText) };
}

export function* cutIntoPassages(text: string): Generator<string> {
  let start = 0;
  while (text.length - start > PASSAGE_LENGTH) {
    const longest = text.slice(start, start + PASSAGE_LENGTH);
    const lineEnd = longest.lastIndexOf("\n");
    yield lineEnd > 0 ? longest.slice(0, lineEnd) : longest;
    start += lineEnd > 0 ? lineEnd + 1 : PASSAGE_LENGTH - OVERLAP;
  }
  yield text.slice(start);
}

/** False if the document has been removed meanwhile. A passage that has not changed is not written again. */
function store(db: Database, passage: Passage): Promise<boolean> {
  return db.transaction(async () => {
    const [document] = await db
      .select({ id: documents.id })
      .from(documents)
      .where(eq(documents.id, passage.documentId))
      .for("key share");
    if (!document) return false;
    await db
      .insert(passages)
      .values(passage)
      .onConflictDoUpdate({
        target: [passages.documentId, passages.position],
        set: {
          part: sql`excluded.part`,
          text: sql`excluded.text`,
          searchText: sql`excluded.search_text`,
          bigrams: sql`excluded.bigrams`,
        },
        setWhere: or(ne(passages.text, sql`excluded.text`), ne(passages.part, sql`excluded.part`)),
      });
    return true;
  });
}
