/**
 * The container of a backup: a plain tar file, which any system can list and check without us. Its first entry says
 * what it is, and its last holds the SHA-256 of every other, in the form that `sha256sum -c` reads.
 */

import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import tar from "tar-stream";
import type { Wording } from "#contract/common/wording.ts";
import { eraseAbandoned } from "#platform/abandoned.ts";
import { sync } from "#platform/durable-files.ts";
import { errorCode, OperatorError } from "#platform/operator-error.ts";

export const FIRST_ENTRY = "fair-review-backup.json";
const LAST_ENTRY = "SHA256SUMS";

type Content = AsyncIterable<Uint8Array>;
export type Entry = { name: string; content: Content };
/** Gives the content's SHA-256. */
export type AddEntry = (name: string, content: Uint8Array | { size: number; chunks: Content }) => Promise<string>;

const checksumLine = (hash: string, name: string): string => `${hash}  ${name}\n`;

const UNFINISHED = /\.[0-9a-f]{8}\.unfinished$/;
/** One that is being written is touched all the time. */
const ABANDONED_AFTER_MS = 6 * 3600_000;

/** Nothing appears at `path`, and nothing there is replaced, until the whole archive is on the disk. */
export async function writeArchive<T>(
  path: string,
  fill: (add: AddEntry) => Promise<T>,
  beforeReplacing?: (result: T) => Promise<void>,
): Promise<T> {
  // What killed backups left would in time fill the disk. In a shared folder, some may not be ours to erase.
  await eraseAbandoned(dirname(path), ABANDONED_AFTER_MS, UNFINISHED).catch(() => {});
  const unfinished = `${path}.${randomUUID().slice(0, 8)}.unfinished`;
  const file = await open(unfinished, "wx", 0o600).catch((error: unknown) => {
    throw new OperatorError({
      zh: `无法在 ${dirname(path)} 中创建文件（${errorCode(error)}）。`,
      en: `No file can be made in ${dirname(path)} (${errorCode(error)}).`,
    });
  });
  const pack = tar.pack();
  const written = pipeline(pack, file.createWriteStream({ flush: true }));
  // A failure to write reaches `fill` as a closed stream, which does not say why.
  let writeFailure: unknown;
  const settled = written.catch((error: unknown) => {
    if (errorCode(error) !== "ERR_STREAM_PREMATURE_CLOSE") writeFailure = error;
  });
  let checksums = "";

  const add: AddEntry = async (name, content) => {
    const { size, chunks } = content instanceof Uint8Array ? { size: content.length, chunks: [content] } : content;
    const digest = createHash("sha256");
    async function* hashed(): Content {
      for await (const chunk of chunks) {
        digest.update(chunk);
        yield chunk;
      }
    }
    await pipeline(hashed, pack.entry({ name, size, mode: 0o600 }));
    const hash = digest.digest("hex");
    checksums += checksumLine(hash, name);
    return hash;
  };

  try {
    const result = await fill(add);
    await add(LAST_ENTRY, Buffer.from(checksums));
    pack.finalize();
    await written;
    await beforeReplacing?.(result);
    await rename(unfinished, path);
    await sync(dirname(path), "folder");
    return result;
  } catch (error) {
    pack.destroy();
    await settled;
    await rm(unfinished, { force: true });
    throw writeFailure ?? error;
  }
}

export class DamagedArchive extends OperatorError {
  constructor(path: string, how: Wording) {
    super({
      zh: `备份 ${path} 已损坏：${how.zh}。未恢复任何数据。请重新复制，或改用其他备份。`,
      en: `The backup ${path} is damaged: ${how.en}. Nothing was restored. Copy it again, or use another backup.`,
    });
  }
}

/** The checksums come last, so what this yields can be trusted only once it has ended without an error. */
export async function* readArchive(path: string): AsyncGenerator<Entry, void> {
  if (!(await looksLikeBackup(path))) {
    throw new OperatorError({
      zh: `${path} 不是 fair-review 的备份。如果经过压缩或加密，请先解压或解密。`,
      en: `${path} is not a backup of fair-review. If it was compressed or encrypted, undo that first.`,
    });
  }
  const extract = tar.extract();
  // A failure reaches the loop below through `extract`.
  pipeline(createReadStream(path), extract).catch(() => {});
  const damage = (error: unknown): unknown =>
    error instanceof OperatorError ? error : new DamagedArchive(path, unreadable(error));
  const found: string[] = [];
  let recorded: string | undefined;

  try {
    for await (const entry of extract) {
      const { name } = entry.header;
      if (recorded !== undefined)
        throw new DamagedArchive(path, { zh: `其中多出了 ${name}`, en: `${name} was added to it` });
      if (name === LAST_ENTRY) {
        recorded = await text(entry);
        continue;
      }
      const digest = createHash("sha256");
      const content = (async function* (): Content {
        try {
          for await (const chunk of entry) {
            digest.update(chunk);
            yield chunk;
          }
        } catch (error) {
          throw damage(error);
        }
      })();
      yield { name, content };
      // Whatever the caller left unread counts too.
      for await (const _ of content);
      found.push(checksumLine(digest.digest("hex"), name));
    }
  } catch (error) {
    throw damage(error);
  }

  if (recorded === undefined) throw new DamagedArchive(path, CUT_SHORT);
  if (recorded === found.join("")) return;
  const lines = new Set(recorded.split(/(?<=\n)/));
  const altered = found.find((line) => !lines.has(line))?.split("  ")[1];
  if (!altered) throw new DamagedArchive(path, { zh: "缺少部分内容", en: "a part of it is missing" });
  throw new DamagedArchive(path, {
    zh: `${altered.trim()} 与校验和不符`,
    en: `${altered.trim()} does not match its checksum`,
  });
}

const CUT_SHORT: Wording = { zh: "文件不完整", en: "it is cut short" };

function unreadable(error: unknown): Wording {
  if (errorCode(error))
    return { zh: `无法读完（${errorCode(error)}）`, en: `it cannot be read to its end (${errorCode(error)})` };
  return String(error).includes("Unexpected end of data")
    ? CUT_SHORT
    : { zh: "其内容目录被改动过", en: "its list of contents was altered" };
}

/** A tar file begins with the name of its first entry. */
export async function looksLikeBackup(path: string): Promise<boolean> {
  const start = await text(createReadStream(path, { end: FIRST_ENTRY.length })).catch((error: unknown) => {
    const code = errorCode(error);
    if (code === "EISDIR")
      throw new OperatorError({ zh: `${path} 是目录，请指定一个文件。`, en: `${path} is a folder. Name a file.` });
    if (code === "ENOENT") throw new OperatorError({ zh: `文件 ${path} 不存在。`, en: `There is no file ${path}.` });
    throw new OperatorError({ zh: `无法读取 ${path}（${code}）。`, en: `${path} cannot be read (${code}).` });
  });
  return start === `${FIRST_ENTRY}\0`;
}
