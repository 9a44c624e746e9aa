/** A closed case as one ZIP: its history, and a folder for each version with all that was sent and issued on it. */
import { access } from "node:fs/promises";
import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile, getFile, type StoredFile } from "#api/common/files/index.ts";
import { type Document, documentToSee } from "#api/review/documents/index.ts";
import { listIssuedLetters, paperOfLetter, slipOfLetter } from "#api/review/letters/index.ts";
import { listConclusions } from "#api/review/particulars/index.ts";
import { getCase, type WholeCase } from "#api/review/submissions/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Paper, Voiding } from "#contract/review/papers/values.ts";
import { attachmentKindNames, isClosed, submissionLink } from "#contract/review/submissions/values.ts";
import { fileName } from "#formats/write/paper-file.ts";
import { writePdf } from "#formats/write/pdf.ts";
import { writeZip, type ZipEntry } from "#formats/write/zip.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { caseRecord } from "./case-record.ts";
import { keptForm } from "./kept-forms.ts";

export async function caseArchive(context: Context, caseId: string): Promise<Download> {
  const { db, caller } = context;
  const whole = await getCase(db, caller, caseId);
  const { state, receiptNumber: number, title, documentId } = whole.current;
  if (!isClosed(state)) throw new Refusal(notice("case.stillOpen"));

  const entries: ZipEntry[] = [];
  for (const id of new Set(whole.sent.map((each) => each.documentId))) {
    const version = await documentToSee(db, caller, id);
    for (const { path, open } of [
      ...(await sentWith(context, whole, version)),
      ...(await issuedOn(context, whole, version)),
    ])
      entries.push({ path: unusedPath(`第${version.revision}稿/${path}`, entries), open });
  }
  const record = caseRecord(
    whole,
    entries.map(({ path }) => path),
  );
  await audit(context, "export", notice("audit.caseDownloaded", { number }), submissionLink(documentId));
  return {
    name: fileName(`案卷 ${number} ${title}`, "zip"),
    mediaType: "application/zip",
    content: writeZip([paperEntry("办理记录", record), ...entries]),
  };
}

async function sentWith(context: Context, { sent, attachments }: WholeCase, version: Document): Promise<ZipEntry[]> {
  const entries = [await fileEntry(context, "草案", await getFile(context.db, version.fileId))];
  const packed = new Set<string>();
  for (const { id, kind, submissionId } of attachments) {
    if (!sent.some((each) => each.id === submissionId && each.documentId === version.id)) continue;
    const file = await getFile(context.db, id);
    // A version that was sent twice has the same attachments twice.
    if (!packed.has(kind + file.hash)) entries.push(await fileEntry(context, attachmentKindNames[kind].zh, file));
    packed.add(kind + file.hash);
  }
  return entries;
}

/** The papers that the case's reviewing institution made on one version. */
async function issuedOn({ db, caller }: Context, { current }: WholeCase, version: Document): Promise<ZipEntry[]> {
  const isTheirs = ({ institutionId }: { institutionId: string }): boolean => institutionId === current.reviewerId;
  const entries: ZipEntry[] = [];
  for (const concluded of (await listConclusions(db, caller, version)).filter(isTheirs))
    entries.push(paperEntry(`审查表${voidMark(concluded)}`, await keptForm(db, concluded)));
  for (const letter of (await listIssuedLetters(db, caller, version.id)).filter(isTheirs)) {
    const name = letter.number + voidMark(letter);
    entries.push(paperEntry(`建议函 ${name}`, await paperOfLetter(db, letter)));
    const slip = await slipOfLetter(db, letter);
    if (slip) entries.push(paperEntry(`审批单 ${name}`, slip));
  }
  return entries;
}

function voidMark({ voided }: { voided: Voiding | null }): string {
  return voided ? "（已作废）" : "";
}

function paperEntry(name: string, paper: Paper): ZipEntry {
  return { path: fileName(name, "pdf"), open: () => writePdf(paper) };
}

/** A file that is lost is refused now, since a download that has begun can only break off. */
async function fileEntry(context: Context, role: string, { id, name, hash }: StoredFile): Promise<ZipEntry> {
  await access(context.files.pathOf(hash)).catch(() => Promise.reject(new Refusal(notice("document.originalLost"))));
  const [, stem = name, extension = "bin"] = /^(.+)\.(\w{1,8})$/.exec(name) ?? [];
  return { path: fileName(`${role} ${stem}`, extension), open: async () => (await downloadFile(context, id)).content };
}

/** Windows takes two names that differ only in case for one. */
function unusedPath(wanted: string, entries: readonly ZipEntry[], copy = 1): string {
  const path = copy === 1 ? wanted : wanted.replace(/(?=\.\w+$)/, ` (${copy})`);
  const isTaken = entries.some((entry) => entry.path.toLowerCase() === path.toLowerCase());
  return isTaken ? unusedPath(wanted, entries, copy + 1) : path;
}
