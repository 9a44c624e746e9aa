import { audit } from "#api/common/audit-writer/index.ts";
import { documentToSee } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { letterLink } from "#contract/review/letters/values.ts";
import type { Paper, PaperFormat } from "#contract/review/papers/values.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import { type Binding, type Context, type Download, handle, handleDownload } from "#platform/http/binding.ts";
import { opinionsOnDraft } from "./approval-records.ts";
import { agree, getSignOff, sendBack, startApproval, withdraw } from "./approvals.ts";
import { findIssued, getLetter, rebuildLetter, saveLetter } from "./drafts.ts";
import { issueAlone } from "./issue.ts";
import { getIssuedLetter, listIssuedLetters, paperOfLetter, slipOfLetter } from "./issued.ts";
import { draftPaper } from "./layout.ts";
import { getSettings, saveSettings } from "./settings.ts";
import { slipPaper } from "./slip.ts";
import { voidLetter } from "./voiding.ts";

export const handlers: Binding[] = [
  handle(api.letters.get, ({ documentId }, context) => getLetter(context, documentId)),
  handle(api.letters.save, async (edit, context) => ({ savedAt: (await saveLetter(context, edit)).toISOString() })),
  handle(api.letters.rebuild, ({ documentId }, context) => rebuildLetter(context, documentId)),
  handle(api.letters.issue, (issue, context) => issueAlone(context, issue)),
  handle(api.letters.void, (request, context) => voidLetter(context, request)),

  handle(api.signOff.get, ({ documentId }, context) => getSignOff(context, documentId)),
  handle(api.signOff.start, (request, context) => startApproval(context, request)),
  handle(api.signOff.agree, async (answer, context) => ({ issued: await agree(context, answer) })),
  handle(api.signOff.sendBack, (answer, context) => sendBack(context, answer)),
  handle(api.signOff.withdraw, ({ id }, context) => withdraw(context, id)),
  handle(api.signOff.settings, ({ institutionId }, context) => getSettings(context, institutionId)),
  handle(api.signOff.saveSettings, (edit, context) => saveSettings(context, edit)),

  handleDownload(api.letters.download, async ({ documentId, format }, context) => {
    const { stage } = await documentToSee(context.db, context.caller, documentId);
    const issued = await findIssued(context, documentId);
    const paper = issued
      ? await paperOfLetter(context.db, issued)
      : draftPaper(await getLetter(context, documentId), stage);
    return download(context, documentId, paper, format);
  }),

  handleDownload(api.letters.downloadIssued, async ({ id, format }, context) => {
    const issued = await getIssuedLetter(context.db, context.caller, id);
    return download(context, issued.documentId, await paperOfLetter(context.db, issued), format);
  }),

  handleDownload(api.letters.downloadSlip, async ({ documentId, letterId, format }, context) => {
    const slip = await findSlip(context, documentId, letterId);
    if (!slip) throw new Refusal(notice("record.notFound"));
    await audit(context, "export", notice("audit.slipDownloaded"), letterLink(documentId));
    return paperFile(slip, format);
  }),
];

async function findSlip(context: Context, documentId: string, letterId: string | undefined): Promise<Paper | null> {
  const { db, caller } = context;
  const issued = letterId
    ? (await listIssuedLetters(db, caller, documentId)).find(({ id }) => id === letterId)
    : await findIssued(context, documentId);
  if (issued) return slipOfLetter(db, issued);
  if (letterId) return null;
  const { text, conclusion } = await getLetter(context, documentId);
  return slipPaper(text, conclusion, await opinionsOnDraft(context, documentId), false);
}

async function download(context: Context, documentId: string, paper: Paper, format: PaperFormat): Promise<Download> {
  await audit(context, "export", notice("audit.letterDownloaded"), letterLink(documentId));
  return paperFile(paper, format);
}
