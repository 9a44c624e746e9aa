import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import busboy from "busboy";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { type SizeLimit, USUAL_FILE_SIZE } from "#contract/file-sizes.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { chunksOf } from "#contract/streams.ts";
import { type FormValues, OVERSIZE_FIELD } from "./rejection.ts";

export type FormLimits = {
  files: number;
  textMegabytes: number;
  /** For a form that takes larger files than usual: the size that a file of this name may have, and what to say past it. */
  fileSize?(name: string): SizeLimit;
  /** Asked before each piece of a file is written. It gives the reason if there is no room for it. */
  takeRoom?(bytes: number): Notice | undefined;
};

/** A chosen file, waiting on the disk, or the reason why it was let go by. */
export type ReceivedFile = SpooledFile & { field: string };
type SpooledFile = { name: string; path: string; hash: string } | { name: string; refusal: Refusal };

export type ReceivedForm = { values: FormValues; files: ReceivedFile[] };

/** The most that any form takes. */
export const MOST_TEXT_MEGABYTES = 10;
const MOST_FIELDS = 2000;

/** Reads a posted form within limits. Its files go to the disk, never to memory, and last until `use` has settled. */
export async function receiveForm<T>(
  request: Request,
  limits: FormLimits,
  use: (form: ReceivedForm) => Promise<T>,
): Promise<T> {
  const folder = limits.files > 0 ? await mkdtemp(join(tmpdir(), "fair-review-upload-")) : undefined;
  try {
    return await use(await parse(request, limits, folder));
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

async function parse(request: Request, limits: FormLimits, folder: string | undefined): Promise<ReceivedForm> {
  const textBytes = limits.textMegabytes * MEGABYTE;
  const parser = createParser(request, textBytes);
  const values = new Map<string, string | string[]>();
  const files: Promise<ReceivedFile>[] = [];
  let textReceived = 0;
  let filesReceived = 0;

  parser.on("field", (name, value, { valueTruncated }) => {
    textReceived += Buffer.byteLength(value);
    if (valueTruncated || textReceived > textBytes) {
      parser.destroy(new Refusal(notice("call.tooLarge", { megabytes: limits.textMegabytes })));
    } else if (name === OVERSIZE_FIELD) {
      const { refusal } = limits.fileSize?.(value) ?? USUAL_FILE_SIZE;
      files.push(Promise.resolve({ field: name, name: value, refusal: new Refusal(refusal) }));
    } else if (name.endsWith("[]")) values.set(name.slice(0, -2), [values.get(name.slice(0, -2)) ?? [], value].flat());
    else values.set(name, value);
  });
  parser.on("file", (field, content, { filename: name }) => {
    // An upload that is cut off fails the parser too, and is reported there.
    content.on("error", () => {});
    // A file field with nothing chosen arrives as a file without a name.
    if (name && folder && filesReceived++ < limits.files) {
      files.push(spool(name, content, join(folder, randomUUID()), limits).then((file) => ({ ...file, field })));
      return;
    }
    content.resume();
    if (name)
      files.push(
        Promise.resolve({ field, name, refusal: new Refusal(notice("upload.tooMany", { most: limits.files })) }),
      );
  });

  await pipeline(chunksOf(request.body), parser).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(notice("form.unreadable"));
  });
  return { values: Object.fromEntries(values), files: await Promise.all(files) };
}

function createParser({ headers }: Request, fieldSize: number): busboy.Busboy {
  try {
    return busboy({
      headers: { "content-type": headers.get("content-type") ?? "" },
      defParamCharset: "utf8",
      limits: { fieldSize, fields: MOST_FIELDS, parts: MOST_FIELDS },
    });
  } catch {
    throw new Refusal(notice("form.unreadable"));
  }
}

function spool(name: string, content: Readable, path: string, limits: FormLimits): Promise<SpooledFile> {
  const limit = limits.fileSize?.(name) ?? USUAL_FILE_SIZE;
  return new Promise((resolve) => {
    const file = createWriteStream(path, { mode: 0o600 });
    const hash = createHash("sha256");
    let size = 0;

    // The rest of this file is passed over, so that the parser goes on to the next.
    function refuse(reason: Notice): void {
      content.unpipe(file).resume();
      file.destroy();
      resolve({ name, refusal: new Refusal(reason) });
    }

    content.on("error", () => file.destroy()).pipe(file);
    content.on("data", (chunk: Buffer) => {
      hash.update(chunk);
      size += chunk.length;
      if (file.destroyed) return;
      const refusal = size > limit.megabytes * MEGABYTE ? limit.refusal : limits.takeRoom?.(chunk.length);
      if (refusal) refuse(refusal);
    });
    file.on("error", () => refuse(notice("disk.full")));
    file.on("close", () => resolve({ name, path, hash: hash.digest("hex") }));
  });
}
