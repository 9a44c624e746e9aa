import { crc32, deflateRawSync } from "node:zlib";

/** `name` may be the bytes of another encoding. The rest let a member say of itself what a broken one would. */
export type ArchiveMember = {
  name: string | Buffer;
  content?: string | Uint8Array;
  flags?: number;
  method?: number;
  size?: number;
  checksum?: number;
};

/** Written field by field, since no library writes a GBK name or a wrong checksum. */
export function makeArchive(members: ArchiveMember[]): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const { name, content = "", flags = 0, method = 8, ...declared } of members) {
    const [rawName, raw] = [Buffer.from(name), Buffer.from(content)];
    const packed = deflateRawSync(raw);
    const shared = Buffer.concat([
      ...[20, flags, method, 0, 33].map(short),
      ...[declared.checksum ?? crc32(raw), packed.length, declared.size ?? raw.length].map(long),
      ...[rawName.length, 0].map(short),
    ]);
    const body = Buffer.concat([long(0x04034b50), shared, rawName, packed]);
    directory.push(Buffer.concat([long(0x02014b50), short(20), shared, Buffer.alloc(10), long(offset), rawName]));
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const counts = [0, 0, members.length, members.length].map(short);
  return Buffer.concat([...bodies, listing, long(0x06054b50), ...counts, long(listing.length), long(offset), short(0)]);
}

const short = (value: number) => Buffer.from(Uint16Array.of(value).buffer);
const long = (value: number) => Buffer.from(Uint32Array.of(value).buffer);

/** 商务局\措施.txt, as Chinese Windows writes it. */
export const GBK_PATH = Buffer.from("c9cccef1bed65cb4ebcaa92e747874", "hex");
