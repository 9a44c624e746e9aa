import { type Notice, notice, Refusal } from "#contract/notices/index.ts";
import type { Format } from "#contract/values/formats.ts";
import { MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/values/limits.ts";
import type { Block } from "#contract/values/structured-text.ts";
import { lostCharacters, toBlocks } from "./blocks.ts";
import type { Content, OnProgress } from "./content.ts";
import { open } from "./detect.ts";
import { expandInserts, recognisePictures } from "./embedded.ts";
import { createScanner, type Scanner } from "./ocr/scanner.ts";
import type { Pages } from "./pages/read-pages.ts";
import { damaged } from "./refusals.ts";

export type { Progress } from "./content.ts";

/** `gaps` names each part that was not read, or was read with low confidence. */
export type Reading = { format: Format; blocks: Block[]; gaps: Notice[] };

/**
 * Reads a file of any supported format into at least one block, or throws a `Refusal`.
 * `onProgress` is called as each page or large picture is begun, and again during a slow one.
 */
export async function readDocument(bytes: Uint8Array, options: { onProgress?: OnProgress } = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    throw new Refusal(notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }));
  }
  const { onProgress = () => undefined } = options;
  const scanner = createScanner();
  try {
    const opened = open(asBuffer(bytes));
    const { content, gaps } =
      "content" in opened
        ? await complete(opened.content, scanner, onProgress)
        : await opened.readPages(scanner, onProgress);
    const blocks = toBlocks(content);
    if (blocks.length === 0) throw new Refusal(notice(gaps.length > 0 ? "file.illegible" : "file.empty"));
    return { format: opened.format, blocks, gaps: [...gaps, ...lostCharacters(blocks)] };
  } catch (error) {
    // The parsers do not check each offset that a file states: a wrong one makes them throw.
    throw error instanceof Refusal ? error : damaged(error);
  } finally {
    await scanner.close();
  }
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

async function complete(content: Content, scanner: Scanner, onProgress: OnProgress): Promise<Pages> {
  expandInserts(content, readInsert);
  // An overlong file is refused before minutes go into its pictures.
  toBlocks(content);
  return { content, gaps: await recognisePictures(content, scanner, onProgress) };
}

function readInsert(bytes: Uint8Array): Content | undefined {
  const opened = open(asBuffer(bytes));
  if (!("content" in opened)) return undefined;
  expandInserts(opened.content, () => undefined);
  return opened.content;
}
