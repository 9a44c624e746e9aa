/** Makes the next version from the drafter's edits. It has all of them, or it is not made. */
import { eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { getFile, storeFile } from "#api/common/files/index.ts";
import { drafterOf, reviseDocument } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { fileName } from "#formats/write/paper-file.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { mendedVersions } from "#schema/review/mending.ts";
import { rowsOf } from "./adoption-table.ts";
import { refuseUnlessOpen, saveAnswers } from "./answers.ts";
import { type Draft, isReadWhole, isWaiting, loadDraft, sourceOf, versionOf } from "./draft.ts";
import { runApart } from "./sandbox.ts";

type Finishing = { id: string; version: string; from?: "word" | "text" };

const PLACES_NAMED = 5;

export async function finish(context: Context, finishing: Finishing): Promise<{ documentId: string }> {
  const { db, caller } = context;
  const content = await write(context, await readyDraft(context, finishing), finishing.from);
  return db.transaction(async () => {
    const draft = await readyDraft(context, finishing);
    const { id, title, number, issuer, issuedOn, correctedAt, origin } = draft.document;
    const name = fileName(`${title}（修改稿）`, "docx");
    const file = await storeFile(context, { name, uploaderId: caller.userId, content: [content] });
    const documentId = await reviseDocument(context, { id, fileId: file.id, noStateSecrets: true });
    // It is the same text, so what a person corrected in its details still holds, and a sample stays marked as one.
    if (correctedAt)
      await db.update(documents).set({ number, issuer, issuedOn, correctedAt }).where(eq(documents.id, documentId));
    if (origin === "sample") await db.update(documents).set({ origin }).where(eq(documents.id, documentId));
    const rows = rowsOf(draft);
    await db.insert(mendedVersions).values({ documentId, originalId: id, rows });
    await saveAnswers(
      db,
      documentId,
      rows.filter(({ reason }) => reason !== null),
    );
    await audit(context, "change", notice("audit.draftMended", { count: draft.edited.length }), mendingLink(id));
    return { documentId };
  });
}

async function readyDraft(context: Context, { id, version }: Finishing): Promise<Draft> {
  const draft = await loadDraft(context, id);
  refuseUnlessOpen(draft);
  if (versionOf(draft.items) !== version) throw new Refusal(notice("mending.changed"));
  const count = draft.items.filter(isWaiting).length;
  if (count > 0) throw new Refusal(notice("mending.unanswered", { count }));
  if (draft.edited.length === 0) throw new Refusal(notice("mending.nothingEdited"));
  return draft;
}

async function write(context: Context, draft: Draft, from: Finishing["from"]): Promise<Uint8Array> {
  const { db, files } = context;
  const { document, blocks, edited } = draft;
  const isWord = sourceOf(draft) === "word" && from !== "text";
  if (!isWord && !isReadWhole(draft)) throw new Refusal(notice("mending.unread"));
  const result = await runApart(context, {
    blocks,
    edits: edited.map(({ start, original, wording }) => ({ start, original, wording })),
    ...(isWord
      ? { job: "word", path: files.pathOf((await getFile(db, document.fileId)).hash) }
      : { job: "text", title: document.title, author: await drafterOf(db, document) }),
  });
  if (!result || "flags" in result) throw new Refusal(notice("mending.notWritten"));
  if ("refusal" in result) throw new Refusal(result.refusal);
  if ("content" in result) return result.content;
  const named = result.unplaced.slice(0, PLACES_NAMED).flatMap((index) => edited[index]?.items[0]?.finding ?? []);
  const places = named.map(({ number, location }) => `${number}. ${location}`).join("；");
  throw new Refusal(notice("mending.unplaced", { count: result.unplaced.length, places }));
}
