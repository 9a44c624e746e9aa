import { damaged } from "../refusals.ts";

/** One level of an OLE compound file, by names in lower case. Embedded objects lie in its storages. */
export type CompoundFile = { streams: Map<string, () => Buffer>; storages: Map<string, () => CompoundFile> };

export const COMPOUND_SIGNATURE = "\xd0\xcf\x11\xe0";

const LAST_SECTOR = 0xfffffffa;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_LIMIT = 4096;
const [STORAGE, STREAM] = [1, 2];

/** Every chain and tree in the file is checked for loops, which damage easily makes. */
export function openCompoundFile(file: Buffer): CompoundFile {
  const shift = file.readUInt16LE(30);
  if (shift !== 9 && shift !== 12) throw damaged();
  const size = 1 << shift;
  const sector = (index: number): Buffer => file.subarray((index + 1) * size, (index + 2) * size);

  const tableSectors = words(file.subarray(76, 512));
  for (let next = file.readUInt32LE(68); next < LAST_SECTOR && file.readUInt32LE(72) > 0; ) {
    if (tableSectors.length > file.length / size + 512) throw damaged();
    tableSectors.push(...words(sector(next).subarray(0, size - 4)));
    next = sector(next).readUInt32LE(size - 4);
  }
  const table = Buffer.concat(tableSectors.slice(0, file.readUInt32LE(44)).map(sector));

  const directory = follow(file.readUInt32LE(48), table, sector);
  const entry = (index: number): Buffer => directory.subarray(index * ENTRY_BYTES, (index + 1) * ENTRY_BYTES);

  function readStream(record: Buffer): Buffer {
    const [start, length] = [record.readUInt32LE(116), record.readUInt32LE(120)];
    if (length === 0) return Buffer.alloc(0);
    const bytes = length < MINI_STREAM_LIMIT ? readMini(start) : follow(start, table, sector);
    if (bytes.length < length) throw damaged();
    return bytes.subarray(0, length);
  }

  function readMini(start: number): Buffer {
    const store = follow(entry(0).readUInt32LE(116), table, sector);
    return follow(start, follow(file.readUInt32LE(60), table, sector), (index) =>
      store.subarray(index * MINI_SECTOR_BYTES, (index + 1) * MINI_SECTOR_BYTES),
    );
  }

  function readStorage(parent: Buffer): CompoundFile {
    const storage: CompoundFile = { streams: new Map(), storages: new Map() };
    const siblings = new Set([parent.readUInt32LE(76)]);
    for (const index of siblings) {
      if (index >= LAST_SECTOR) continue;
      const record = entry(index);
      siblings.add(record.readUInt32LE(68)).add(record.readUInt32LE(72));
      const name = record.toString("utf16le", 0, Math.min(64, record.readUInt16LE(64)) - 2).toLowerCase();
      if (record[66] === STREAM) storage.streams.set(name, () => readStream(record));
      if (record[66] === STORAGE) storage.storages.set(name, () => readStorage(record));
    }
    return storage;
  }

  return readStorage(entry(0));
}

function words(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(4 * index));
}

function follow(start: number, table: Buffer, sector: (index: number) => Buffer): Buffer {
  const chain = new Set<number>();
  for (let next = start; next < LAST_SECTOR; next = table.readUInt32LE(4 * next)) {
    if (chain.has(next)) throw damaged();
    chain.add(next);
  }
  const sectors = [...chain].map(sector);
  if (sectors.some(({ length }) => length === 0)) throw damaged();
  return Buffer.concat(sectors);
}
