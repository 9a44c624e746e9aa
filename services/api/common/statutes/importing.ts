/** From an uploaded file to a statute's articles. A scan can take minutes to read, so that is a job. */
import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { type Analyser, type Analysis, openAnalyser } from "#api/common/engine-sandbox/index.ts";
import { claimFiles, getFile } from "#api/common/files/index.ts";
import { searchTextOf } from "#api/common/full-text/index.ts";
import type { statuteEndpoints } from "#contract/common/statutes/endpoints.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker, Queue } from "#platform/jobs.ts";
import { statuteArticles, statutes } from "#schema/common/statutes.ts";
import { splitStatute } from "./articles.ts";
import { titleKeyOf } from "./citations.ts";
import { makeCurrent } from "./editions.ts";
import { headingOf } from "./heading.ts";

type Arrival = z.output<typeof statuteEndpoints.import.input>;
type Import = { statuteId: string };

export const importQueue: Queue<Import> = { name: "import-statute", data: z.object({ statuteId: z.string() }) };

export function importStatute(context: Context, { fileId, title = "", number }: Arrival): Promise<{ id: string }> {
  const { db, jobs, caller } = context;
  return db.transaction(async () => {
    const { name } = only(await claimFiles(db, [fileId], caller.userId, "statute"));
    const typed = { title: /^《([^《》]+)》$/.exec(title)?.[1] ?? title, number };
    const { id } = only(
      await db
        .insert(statutes)
        .values({ ...typed, fileId, importedById: caller.userId })
        .returning(),
    );
    await jobs.enqueue(importQueue, { statuteId: id });
    await audit(context, "administration", notice("audit.statuteImported", { name }), statuteLink(id));
    return { id };
  });
}

export function importWorker({ db, files, settings, log }: Platform): JobWorker<Import> {
  let analyser: Analyser | undefined;
  return {
    async run({ statuteId: id }) {
      const [statute] = await db.select().from(statutes).where(isBeingRead(id));
      if (!statute) return;
      const { hash } = await getFile(db, statute.fileId);
      // Imports are rare, so no process is kept warm for them.
      analyser = openAnalyser(settings, log);
      const analysis = await analyser.analyse({ path: files.pathOf(hash) }).finally(analyser.close);
      await db
        .transaction(() => saveText(db, id, analysis))
        .catch((error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          return fail(db, id, [error.notice]);
        });
    },
    interrupt: () => analyser?.close(),
    giveUp: ({ statuteId }) => fail(db, statuteId, [notice("statute.interrupted")]),
  };
}

async function saveText(db: Database, id: string, analysis: Analysis): Promise<void> {
  const [statute] = await db.select().from(statutes).where(isBeingRead(id)).for("update");
  if (!statute) return;
  if (analysis.status === "failed") return fail(db, id, [analysis.cause]);
  if (analysis.status === "partial") return fail(db, id, [notice("statute.partlyRead"), ...analysis.gaps]);

  const { preamble, articles } = splitStatute(analysis.blocks.map(({ text }) => text));
  const heading = headingOf(preamble);
  const title = statute.title || heading.title;
  if (!title) return fail(db, id, [notice("statute.titleUnknown")]);
  const number = statute.number ?? heading.number;
  const titleKey = titleKeyOf(title);

  for (const batch of batchesOf(articles)) {
    await db.insert(statuteArticles).values(
      batch.map((article) => ({
        ...article,
        statuteId: id,
        searchText: searchTextOf(article.label, ...article.provisions.map(({ text }) => text)),
      })),
    );
  }
  await db
    .update(statutes)
    .set({ title, titleKey, number, searchText: searchTextOf(title, number), state: "unchecked" })
    .where(eq(statutes.id, id));
  // Recognition misreads characters, and a letter must not put a misreading between quotation marks.
  if (!analysis.blocks.some(({ ocr }) => ocr)) await makeCurrent(db, { id, titleKey });
}

async function fail(db: Database, id: string, problems: Notice[]): Promise<void> {
  await db.update(statutes).set({ state: "failed", problems }).where(isBeingRead(id));
}

function isBeingRead(id: string): SQL | undefined {
  return and(eq(statutes.id, id), eq(statutes.state, "reading"));
}
