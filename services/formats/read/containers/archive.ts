/** A ZIP of many documents. It stays on the disk: its directory is read first, and then one member at a time. */
import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import {
  MAX_ARCHIVE_FILES,
  MAX_ARCHIVE_UNPACKED_MEGABYTES,
  MAX_FILE_MEGABYTES,
  MEGABYTE,
} from "#contract/common/files/limits.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";

/** A member's directory entry, as far as it takes to unpack it later. It is plain data, and can be stored. */
export type Packing = { offset: number; packed: number; size: number; method: number; flags: number; checksum: number };

/** `problem` is what the directory alone tells against a member. */
export type Member = { path: string; packing: Packing; problem?: Notice };

/** Folders and junk are no files, but a directory of millions of them is not worth reading to its end. */
const MOST_ENTRIES = 5 * MAX_ARCHIVE_FILES;

/** Deflate reaches 1,000 to 1 on a run of one byte. Real documents, even RTF and bitmaps, stay far below this. */
const MOST_RATIO = 200;

const LONGEST_PATH = 500;

/** What systems and office programs leave in a folder, including the lock files of open documents. */
const JUNK = /(^|\/)(__MACOSX\/|\.git\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$|\.directory$|(\._|~\$|\.~)[^/]*$)/i;

/** The files in a ZIP, in its own order. One that is past a limit as a whole is refused, and nothing is unpacked. */
export async function listMembers(path: string): Promise<Member[]> {
  const zip = await openArchive(path);
  const members: Member[] = [];
  const tooMany = new Refusal(notice("archive.tooManyFiles", { files: MAX_ARCHIVE_FILES }));
  try {
    if (zip.entryCount > MOST_ENTRIES) throw tooMany;
    for await (const entry of zip.eachEntry()) {
      const name = pathOf(entry);
      if (name === "" || name.endsWith("/") || JUNK.test(name)) continue;
      members.push({ path: name, packing: packingOf(entry), problem: problemOf(entry) });
      if (members.length > MAX_ARCHIVE_FILES) throw tooMany;
    }
  } catch (error) {
    throw blame(error, notice("archive.damaged"));
  } finally {
    zip.close();
  }
  if (members.length === 0) throw new Refusal(notice("archive.empty"));

  const unpacked = members.reduce((sum, { packing }) => sum + packing.size, 0);
  const allowed = Math.max(MAX_FILE_MEGABYTES * MEGABYTE, zip.fileSize * MOST_RATIO);
  if (unpacked > Math.min(allowed, MAX_ARCHIVE_UNPACKED_MEGABYTES * MEGABYTE))
    throw new Refusal(notice("archive.unpacksTooLarge", { megabytes: Math.ceil(unpacked / MEGABYTE) }));
  return members;
}

/** One member's content. It throws as soon as that passes the size that was declared, or ends as other bytes. */
export async function* unpackMember(path: string, packing: Packing): AsyncIterable<Uint8Array> {
  const zip = await openArchive(path);
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entryOf(packing))) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== packing.checksum) throw new Error("The checksum differs");
  } catch (error) {
    throw blame(error, notice("archive.memberDamaged"));
  } finally {
    zip.close();
  }
}

function openArchive(path: string): Promise<yauzl.ZipFile> {
  return yauzl.openPromise(path, { decodeStrings: false, autoClose: false }).catch((error: unknown) => {
    throw blame(error, notice("archive.damaged"));
  });
}

/** A failure of the server's own disk is not the ZIP's fault, and is left as it is. */
function blame(error: unknown, reason: Notice): unknown {
  const isExplained = error instanceof Refusal || (error instanceof Error && "syscall" in error);
  return isExplained ? error : new Refusal(reason, { cause: error });
}

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

/** The path is only ever shown, never opened, so `..` in it does no harm. */
function pathOf({ fileNameRaw: raw, generalPurposeBitFlag: flags, extraFields }: yauzl.Entry): string {
  const unicode = extraFields.find(({ id, data }) => id === UNICODE_PATH_FIELD && data.length > 5)?.data;
  const name = unicode?.readUInt32LE(1) === crc32(raw) ? unicode.toString("utf8", 5) : decodeName(raw, flags);
  const tidy = name.replaceAll("\\", "/").replace(/\p{Cc}|^(\.?\/)+/gu, "");
  return [...tidy.normalize("NFC")].slice(-LONGEST_PATH).join("");
}

/** Chinese Windows writes GBK, and macOS writes UTF-8 without saying so. */
function decodeName(raw: Buffer, flags: number): string {
  const utf8 = raw.toString("utf8");
  if (flags & UTF8_FLAG) return utf8;
  // A short GBK name can happen to be valid UTF-8, but then reads as two-byte letters and no Chinese.
  const isLikelyUtf8 = isUtf8(raw) && (/\p{Script=Han}/u.test(utf8) || !/[\u0080-\u07ff]/.test(utf8));
  return isLikelyUtf8 ? utf8 : new TextDecoder("gb18030").decode(raw);
}

function problemOf(entry: yauzl.Entry): Notice | undefined {
  if (entry.isEncrypted()) return notice("archive.memberEncrypted");
  if (!entry.canDecodeFileData()) return notice("archive.memberMethod");
  const isTooLarge = entry.uncompressedSize > MAX_FILE_MEGABYTES * MEGABYTE;
  return isTooLarge ? notice("file.tooLarge", { megabytes: MAX_FILE_MEGABYTES }) : undefined;
}

function packingOf(entry: yauzl.Entry): Packing {
  return {
    offset: entry.relativeOffsetOfLocalHeader,
    packed: entry.compressedSize,
    size: entry.uncompressedSize,
    method: entry.compressionMethod,
    flags: entry.generalPurposeBitFlag,
    checksum: entry.crc32,
  };
}

function entryOf({ offset, packed, size, method, flags }: Packing): yauzl.Entry {
  return Object.assign(new yauzl.Entry(), {
    relativeOffsetOfLocalHeader: offset,
    compressedSize: packed,
    uncompressedSize: size,
    compressionMethod: method,
    generalPurposeBitFlag: flags,
  });
}
