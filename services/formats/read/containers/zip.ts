import { crc32, inflateRawSync } from "node:zlib";
import { MAX_UNPACKED_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { damaged, encrypted, unpacksTooLarge } from "../refusals.ts";

// fflate's unzip checks no checksum and cuts an entry short at its declared size, so that a damaged file would be
// read as a shorter or different text. Hence the directory is read here, and zlib does the unpacking.

export type Zip = {
  /** In lower case, with forward slashes. */
  names: string[];
  has(path: string): boolean;
  read(path: string): Buffer | undefined;
};

type Entry = { flags: number; method: number; checksum: number; packed: number; size: number; offset: number };

const DIRECTORY_END = Buffer.from("PK\x05\x06", "latin1");
const DIRECTORY_END_64 = Buffer.from("PK\x06\x06", "latin1");
const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;

/** Entries are unpacked only when asked for, and all of them draw on one allowance. */
export function openZip(file: Buffer): Zip {
  const entries = readDirectory(file);
  let allowance = MAX_UNPACKED_MEGABYTES * MEGABYTE;
  return {
    names: [...entries.keys()],
    has: (path) => entries.has(normalise(path)),
    read(path) {
      const entry = entries.get(normalise(path));
      if (!entry) return undefined;
      if (entry.flags & 1) throw encrypted();
      allowance -= entry.size;
      if (allowance < 0) throw unpacksTooLarge();
      return unpack(file, entry);
    },
  };
}

function normalise(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .toLowerCase();
}

function readDirectory(file: Buffer): Map<string, Entry> {
  const end = file.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damaged();
  let at = file.readUInt32LE(end + 16);
  if (at === SEE_ZIP64) at = Number(file.readBigUInt64LE(file.lastIndexOf(DIRECTORY_END_64, end) + 48));

  const entries = new Map<string, Entry>();
  const count = file.readUInt16LE(end + 10);
  for (let index = 0; index < count || file.readUInt32LE(at) === DIRECTORY_ENTRY; index++) {
    if (file.readUInt32LE(at) !== DIRECTORY_ENTRY) {
      if (count === 0xffff) break;
      throw damaged();
    }
    const nameEnd = at + 46 + file.readUInt16LE(at + 28);
    const extraEnd = nameEnd + file.readUInt16LE(at + 30);
    const field = fieldReader(file.subarray(nameEnd, extraEnd));
    entries.set(normalise(file.toString("utf8", at + 46, nameEnd)), {
      flags: file.readUInt16LE(at + 8),
      method: file.readUInt16LE(at + 10),
      checksum: file.readUInt32LE(at + 16),
      size: field(file.readUInt32LE(at + 24)),
      packed: field(file.readUInt32LE(at + 20)),
      offset: field(file.readUInt32LE(at + 42)),
    });
    at = extraEnd + file.readUInt16LE(at + 32);
  }
  return entries;
}

/** ZIP64 moves some of size, packed size and offset into an extra record, in that order. */
function fieldReader(extra: Buffer): (value: number) => number {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let taken = 0;
  return (value) => (value === SEE_ZIP64 ? Number(extra.readBigUInt64LE(at + 4 + 8 * taken++)) : value);
}

function unpack(file: Buffer, { method, checksum, packed, size, offset }: Entry): Buffer {
  const start = offset + 30 + file.readUInt16LE(offset + 26) + file.readUInt16LE(offset + 28);
  const stored = file.subarray(start, start + packed);
  const bytes = method === STORED ? stored : inflateRawSync(stored, { maxOutputLength: size + 1 });
  if (bytes.length !== size || crc32(bytes) !== checksum) throw damaged();
  return bytes;
}
