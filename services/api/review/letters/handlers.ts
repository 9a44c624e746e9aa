import { audit } from "#api/common/audit-writer/index.ts";
import { documentToSee } from "#api/review/documents/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import type { Paper, PaperFormat } from "#contract/review/papers/values.ts";
import { paperFile } from "#formats/write/paper-file.ts";
import { type Binding, type Context, type Download, handle, handleDownload } from "#platform/http/binding.ts";
import { getLetter, rebuildLetter, saveLetter } from "./drafts.ts";
import { issueLetter } from "./issue.ts";
import { getIssuedLetter } from "./issued.ts";
import { draftPaper, letterPaper } from "./layout.ts";

export const handlers: Binding[] = [
  handle(api.letters.get, ({ documentId }, context) => getLetter(context, documentId)),
  handle(api.letters.save, async (edit, context) => ({ savedAt: (await saveLetter(context, edit)).toISOString() })),
  handle(api.letters.rebuild, ({ documentId }, context) => rebuildLetter(context, documentId)),
  handle(api.letters.issue, (issue, context) => issueLetter(context, issue)),

  handleDownload(api.letters.download, async ({ documentId, format }, context) => {
    const { stage } = await documentToSee(context.db, context.caller, documentId);
    const letter = await getLetter(context, documentId);
    return download(context, documentId, letter.issued ? letterPaper(letter.text) : draftPaper(letter, stage), format);
  }),

  handleDownload(api.letters.downloadIssued, async ({ id, format }, context) => {
    const { documentId, text } = await getIssuedLetter(context.db, context.caller, id);
    return download(context, documentId, letterPaper(text), format);
  }),
];

async function download(context: Context, documentId: string, paper: Paper, format: PaperFormat): Promise<Download> {
  await audit(context, "export", notice("audit.letterDownloaded"), `/review?id=${documentId}`);
  return paperFile(paper, format);
}
