import { Zip, ZipPassThrough } from "fflate";

export type ZipEntry = { path: string; open(): Promise<AsyncIterable<Uint8Array> | Uint8Array> };

/** Streams the entries one after another. They are stored as they are, since most documents are compressed already. */
export async function* writeZip(entries: readonly ZipEntry[]): AsyncIterable<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  for (const { path, open } of entries) {
    const file = new ZipPassThrough(path);
    zip.add(file);
    const content = await open();
    for await (const chunk of content instanceof Uint8Array ? [content] : content) {
      file.push(chunk);
      yield* written.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* written;
}
