/** The 采纳情况 table: each opinion, whether it was adopted, and the new wording or the reason. */
import { eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { storeFile } from "#api/common/files/index.ts";
import { type Document, documentToEdit, drafterOf } from "#api/review/documents/index.ts";
import { attach, type Resubmission, submissionsOfText } from "#api/review/submissions/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { splitSuggestion } from "#contract/review/documents/problems.ts";
import type { AdoptionRow } from "#contract/review/mending/endpoints.ts";
import { mendingLink } from "#contract/review/mending/values.ts";
import { type Paper, type PaperFormat, withNestedTitles } from "#contract/review/papers/values.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { mendedVersions } from "#schema/review/mending.ts";
import { type Draft, isWaiting, loadDraft } from "./draft.ts";
import { unbroken } from "./mended-text.ts";

/** In the order of the text. */
export function rowsOf({ document, items }: Draft): AdoptionRow[] {
  return items
    .filter(({ answer }) => answer !== "open")
    .toSorted((a, b) => a.finding.number - b.finding.number)
    .map(({ key, finding, clause, keptBecause }) => ({
      key,
      revision: document.revision,
      location: finding.location,
      original: unbroken(clause?.original ?? finding.quote),
      opinion: [finding.standard.citation, splitSuggestion(finding.suggestion).remedy || finding.reason].join("\n"),
      wording: clause?.wording ?? "",
      reason: keptBecause,
    }));
}

/** The answers of each round of mending that led to this version since the one that was last submitted. */
async function rowsBehind(db: Database, id: string | null, submittedIds: readonly string[]): Promise<AdoptionRow[]> {
  const [made] = id ? await db.select().from(mendedVersions).where(eq(mendedVersions.documentId, id)) : [];
  if (!made) return [];
  const { originalId, rows } = made;
  const earlier = originalId && submittedIds.includes(originalId) ? [] : await rowsBehind(db, originalId, submittedIds);
  // A clause that was kept is found again in the next version, and the later answer is the one that holds.
  const answeredAgain = new Set(rows.map(({ key }) => key));
  return [...earlier.filter(({ key, reason }) => reason === null || !answeredAgain.has(key)), ...rows];
}

async function submittedVersions({ db, caller }: Context, document: Document): Promise<string[]> {
  const sent = await submissionsOfText(db, caller, document);
  return sent.filter(({ status }) => status !== "withdrawn").map(({ documentId }) => documentId);
}

/** A version that goes back unchanged has a table too, if each of its findings is kept with a reason. */
async function rowsToSend(
  context: Context,
  document: Document,
  submittedIds: readonly string[],
): Promise<AdoptionRow[]> {
  if (submittedIds.length === 0) return [];
  if (!submittedIds.includes(document.id)) return rowsBehind(context.db, document.id, submittedIds);
  const draft = await loadDraft(context, document.id);
  return draft.edited.length > 0 || draft.items.some(isWaiting) ? [] : rowsOf(draft);
}

export async function hasTable(context: Context, id: string): Promise<boolean> {
  const document = await documentToEdit(context.db, context.caller, id);
  return (await rowsToSend(context, document, await submittedVersions(context, document))).length > 0;
}

export async function attachTable({ by, id, document, submittedIds }: Resubmission): Promise<void> {
  const rows = await rowsToSend(by, document, submittedIds);
  if (rows.length === 0) return;
  const { name, content } = await paperFile(await tableOf(by.db, document, rows), "docx");
  const file = await storeFile(by, { name, uploaderId: by.caller.userId, content: [content] });
  await attach(by, id, [{ kind: "adoption", fileId: file.id }]);
}

export async function downloadTable(
  context: Context,
  { id, of, format }: { id: string; of: "answers" | "made"; format: PaperFormat },
): Promise<Download> {
  const draft = await loadDraft(context, id);
  const { document } = draft;
  const rows =
    of === "made" ? await rowsBehind(context.db, id, await submittedVersions(context, document)) : rowsOf(draft);
  if (rows.length === 0) throw new Refusal(notice("mending.noTable"));
  const waiting = of === "made" ? 0 : draft.items.filter(isWaiting).length;
  const paper = await tableOf(context.db, document, rows);
  await audit(context, "export", notice("audit.adoptionDownloaded"), mendingLink(id));
  return paperFile(waiting > 0 ? { ...paper, mark: `草稿（另有${waiting}条意见尚未处理）` } : paper, format);
}

async function tableOf(db: Database, document: Document, rows: readonly AdoptionRow[]): Promise<Paper> {
  const author = await drafterOf(db, document);
  const kept = rows.filter(({ reason }) => reason !== null).length;
  const hasRounds = new Set(rows.map(({ revision }) => revision)).size > 1;
  const title = "公平竞争审查意见采纳情况表";
  return withNestedTitles({
    title,
    author,
    parts: [
      { type: "title", text: title },
      { type: "flush", text: `文件名称：${document.title}` },
      { type: "flush", text: `起草单位：${author}` },
      { type: "flush", text: `意见共${rows.length}条，采纳${rows.length - kept}条，未采纳${kept}条。` },
      {
        type: "table",
        widths: [3, 11, 11, 4, 11],
        header: ["序号", "原条款", "审查意见", "是否采纳", "修改后的表述或未采纳的理由"],
        rows: rows.map(({ revision, location, original, opinion, wording, reason }, index) => [
          { text: String(index + 1), align: "center" },
          `${hasRounds ? `第${revision}稿 ` : ""}${location}\n${original}`,
          opinion,
          { text: reason === null ? "采纳" : "未采纳", align: "center" },
          reason ?? (wording ? `修改为：${wording}` : "已删除。"),
        ]),
      },
    ],
  });
}
