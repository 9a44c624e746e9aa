/** What `collect` has fetched, a file for each notice, so that a run that is cut off or repeated fetches little. */
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { FetchedNotice } from "#api/common/crawler/index.ts";
import { packageVersion } from "#platform/package-files.ts";

export type Kept = FetchedNotice & { fetchedAt: Date };

export type Cache = {
  /** An entry that is damaged, or that another version wrote, counts as missing. */
  read(address: string): Promise<Kept | undefined>;
  write(address: string, notice: FetchedNotice): Promise<Kept>;
};

export async function openCache(folder: string): Promise<Cache> {
  await mkdir(folder, { recursive: true });
  const version = packageVersion();
  const pathOf = (address: string): string =>
    join(folder, createHash("sha256").update(`${version} ${address}`).digest("hex"));
  return {
    read: (address) =>
      readFile(pathOf(address))
        .then(deserialize)
        .catch(() => undefined),
    async write(address, notice) {
      const kept = { fetchedAt: new Date(), ...notice };
      const temporary = join(folder, `${randomUUID()}.part`);
      await writeFile(temporary, serialize(kept));
      await rename(temporary, pathOf(address));
      return kept;
    },
  };
}
