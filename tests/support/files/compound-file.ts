import CFB from "cfb";

/** A name with slashes lies in storages. */
export function makeCompoundFile(streams: Record<string, Uint8Array>): Uint8Array {
  const container = CFB.utils.cfb_new();
  for (const [name, bytes] of Object.entries(streams)) CFB.utils.cfb_add(container, name, Buffer.from(bytes));
  return CFB.write(container, { type: "buffer" });
}

export const counted = (bytes: Uint8Array) => Buffer.concat([Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]);

/** A file as Windows' packager wraps it. */
export function packaged(name: Uint8Array, file: Uint8Array): Buffer {
  const path = Buffer.concat([name, Buffer.of(0)]);
  return Buffer.concat([Buffer.of(2, 0), path, path, Buffer.of(0, 0, 3, 0), counted(path), counted(file)]);
}
