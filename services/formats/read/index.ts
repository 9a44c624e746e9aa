import { type Notice, notice, Refusal } from "#contract/notices/index.ts";
import type { Format } from "#contract/values/formats.ts";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/values/limits.ts";
import type { Block } from "#contract/values/structured-text.ts";
import { toBlocks } from "./blocks.ts";
import { zippedPackage } from "./containers/office-package.ts";
import { openZip } from "./containers/zip.ts";
import { type OnProgress, paragraph } from "./content.ts";
import { damaged } from "./refusals.ts";
import { decodeText, noiseShare } from "./text/encoding.ts";
import { readDocx } from "./word/docx.ts";

export type { Progress } from "./content.ts";

/** `gaps` names each part that was not read, or was read with low confidence. */
export type Reading = { format: Format; blocks: Block[]; gaps: Notice[] };

export async function readDocument(bytes: Uint8Array, _options: { onProgress?: OnProgress } = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    throw new Refusal(notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }));
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const format = file.toString("latin1", 0, 2) === "PK" ? "docx" : "txt";
    const text = format === "txt" ? decodeText(file) : "";
    if (noiseShare(text) > 0.05) throw new Refusal(notice("file.unsupported"));
    const blocks = toBlocks(format === "docx" ? readDocx(zippedPackage(openZip(file))) : [paragraph(text)]);
    if (blocks.length === 0) throw new Refusal(notice("file.empty"));
    return { format, blocks, gaps: [] };
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(error);
  }
}
