import { audit } from "#api/audit/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices/index.ts";
import { DOCX_MEDIA_TYPE, writeDocx } from "#formats/write/docx.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { getLetter, rebuildLetter, saveLetter } from "./drafts.ts";
import { letterPaper } from "./layout.ts";

/** File systems allow 255 bytes, and a Chinese character takes three. */
const LONGEST_FILE_NAME = 80;

export const handlers: Binding[] = [
  handle(api.letters.get, ({ documentId }, context) => getLetter(context, documentId)),
  handle(api.letters.save, async (edit, context) => ({ savedAt: (await saveLetter(context, edit)).toISOString() })),
  handle(api.letters.rebuild, ({ documentId }, context) => rebuildLetter(context, documentId)),

  handleDownload(api.letters.download, async ({ documentId }, context) => {
    const { text } = await getLetter(context, documentId);
    await audit(context, "export", notice("audit.letterDownloaded"), `/review?id=${documentId}`);
    const name = [...text.title.replace(/[\\/:*?"<>|]/g, "_")].slice(0, LONGEST_FILE_NAME).join("");
    return { name: `${name}.docx`, mediaType: DOCX_MEDIA_TYPE, content: await writeDocx(letterPaper(text)) };
  }),
];
