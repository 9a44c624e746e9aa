/** A ZIP that is one document, such as a .docx. yauzl reads its directory, and a part is unpacked when it is asked for. */
import { crc32, inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import { MAX_UNPACKED_MEGABYTES, MEGABYTE } from "#contract/common/files/limits.ts";
import { damaged, encrypted, unpacksTooLarge } from "../refusals.ts";

export type Zip = {
  /** In lower case, with forward slashes. */
  names: string[];
  /** As the file spells them. */
  storedNames: string[];
  has(path: string): boolean;
  read(path: string): Buffer | undefined;
};

const DIRECTORY_END = "PK\x05\x06";
const STORED = 0;

/** All the parts draw on one allowance. */
export async function openZip(file: Buffer): Promise<Zip> {
  const zip = await yauzl.fromBufferPromise(withoutTrailer(file), { decodeStrings: false, validateEntrySizes: false });
  const entries = new Map<string, yauzl.Entry>();
  for await (const entry of zip.eachEntry()) entries.set(normalise(entry.fileNameRaw.toString()), entry);
  let allowance = MAX_UNPACKED_MEGABYTES * MEGABYTE;
  return {
    names: [...entries.keys()],
    storedNames: [...entries.values()].map(({ fileNameRaw }) => fileNameRaw.toString()),
    has: (path) => entries.has(normalise(path)),
    read(path) {
      const entry = entries.get(normalise(path));
      if (!entry) return undefined;
      if (entry.isEncrypted()) throw encrypted();
      allowance -= entry.uncompressedSize;
      if (allowance < 0) throw unpacksTooLarge();
      return unpack(file, entry);
    },
  };
}

/** Download scripts and embedding programs leave bytes after a ZIP's end, which Word ignores and yauzl refuses. */
function withoutTrailer(file: Buffer): Buffer {
  const end = file.lastIndexOf(DIRECTORY_END, undefined, "latin1");
  if (end < 0) throw damaged();
  return file.subarray(0, end + 22 + file.readUInt16LE(end + 20));
}

function normalise(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .toLowerCase();
}

/** The checksum keeps a damaged part from being read as a shorter or different text. */
function unpack(file: Buffer, entry: yauzl.Entry): Buffer {
  const { relativeOffsetOfLocalHeader: header, uncompressedSize: size } = entry;
  const start = header + 30 + file.readUInt16LE(header + 26) + file.readUInt16LE(header + 28);
  const stored = file.subarray(start, start + entry.compressedSize);
  const bytes = entry.compressionMethod === STORED ? stored : inflateRawSync(stored, { maxOutputLength: size + 1 });
  if (bytes.length !== size || crc32(bytes) !== entry.crc32) throw damaged();
  return bytes;
}
