import type { Format } from "#contract/common/files/formats.ts";
import { MAX_EMBEDDED_FILES, MAX_FILE_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { readEmbeddedFiles } from "./annexes.ts";
import { lostCharacters, toBlocks } from "./blocks.ts";
import type { CompoundFile } from "./containers/compound-file.ts";
import { leavesOf, type OnProgress } from "./content.ts";
import { open, openCompound } from "./detect.ts";
import { recognisePictures } from "./embedded.ts";
import { createScanner, type PictureCache, type Scanner } from "./ocr/scanner.ts";
import type { Pages } from "./pages/read-pages.ts";
import { damaged, unpacksTooLarge } from "./refusals.ts";

export type { Progress } from "./content.ts";
export type { PictureTexts } from "./ocr/scanner.ts";

const MAX_NESTING = 3;

export type ReadOptions = { onProgress?: OnProgress; onRecognition?(): void; pictures?: PictureCache };

/** `gaps` names each part that was not read, or was read with low confidence. */
export type Reading = { format: Format; blocks: Block[]; gaps: Notice[] };

/**
 * Reads a file of any supported format into at least one block, or throws a `Refusal`.
 * `onProgress` is called as each page or large picture is begun, and again during a slow one.
 * `onRecognition` is called once, if it turns out that print must be recognised.
 */
export async function readDocument(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) {
    throw new Refusal(notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }));
  }
  const { onProgress = () => undefined } = options;
  const scanner = createScanner(options.pictures, options.onRecognition);
  try {
    const { format, content, gaps } = await readFile(bytes, { scanner, onProgress, filesLeft: MAX_EMBEDDED_FILES }, 0);
    const blocks = toBlocks(content);
    if (blocks.length === 0) throw new Refusal(whyBlank(gaps));
    return { format, blocks, gaps: [...gaps, ...lostCharacters(blocks)] };
  } catch (error) {
    // The parsers do not check each offset that a file states: a wrong one makes them throw.
    throw error instanceof Refusal ? error : damaged(error);
  } finally {
    await scanner.close();
  }
}

function whyBlank([gap]: Notice[]): Notice {
  if (!gap) return notice("file.empty");
  return /^gap\.(pages|pictures)/.test(gap.key) ? notice("file.illegible") : gap;
}

/** What a file shares with all the files inside it. */
type Job = { scanner: Scanner; onProgress: OnProgress; filesLeft: number };

async function readFile(file: Uint8Array | CompoundFile, job: Job, depth: number): Promise<Pages & { format: Format }> {
  const { scanner, onProgress } = job;
  const opened =
    file instanceof Uint8Array
      ? await open(Buffer.from(file.buffer, file.byteOffset, file.length))
      : openCompound(file);
  const { content, gaps } = "content" in opened ? { ...opened, gaps: [] } : await opened.readPages(scanner, onProgress);
  // An overlong file is refused before minutes go into its pictures.
  toBlocks(content);
  const ofReader = leavesOf(content).flatMap((part) => (part.kind === "gap" ? [part.notice] : []));
  const ofPictures = await recognisePictures(content, scanner, onProgress);
  const ofFiles = await readEmbeddedFiles(content, (inner) => {
    if (depth >= MAX_NESTING || job.filesLeft-- <= 0) throw unpacksTooLarge();
    return readFile(inner, job, depth + 1);
  });
  const all = [...gaps, ...ofReader, ...ofPictures, ...ofFiles];
  return { format: opened.format, content, gaps: [...new Map(all.map((gap) => [JSON.stringify(gap), gap])).values()] };
}
