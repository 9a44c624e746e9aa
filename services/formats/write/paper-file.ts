import type { FileInfo } from "#contract/attachment.ts";
import type { Paper, PaperFormat } from "#contract/review/papers/values.ts";
import { DOCX_MEDIA_TYPE, writeDocx } from "./docx.ts";
import { PDF_MEDIA_TYPE, writePdf } from "./pdf.ts";

const WRITERS = {
  docx: { mediaType: DOCX_MEDIA_TYPE, write: writeDocx },
  pdf: { mediaType: PDF_MEDIA_TYPE, write: writePdf },
};

/** File systems allow 255 bytes, and a Chinese character takes three. */
const LONGEST_NAME = 80;

/** A paper as a download, named by its title. */
export async function paperFile(paper: Paper, format: PaperFormat): Promise<FileInfo & { content: Uint8Array }> {
  const { mediaType, write } = WRITERS[format];
  return { name: fileName(paper.title, format), mediaType, content: await write(paper) };
}

export function fileName(title: string, extension: string): string {
  return `${[...title.replace(/[\\/:*?"<>|]/g, "_")].slice(0, LONGEST_NAME).join("")}.${extension}`;
}
