/** The server's part in a backup of the embedded database. */
import { randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { dataPaths } from "#platform/data-folder.ts";
import { copyLive } from "#platform/database/live-copy.ts";
import type { Platform } from "#platform/index.ts";
import type { ScheduledJob } from "#platform/scheduled-jobs.ts";

/** A backup holds the file store for as long as it lives, so without a hold any copy was left by one that was killed. */
export const eraseLeftCopies: ScheduledJob = {
  name: "erase copies left by backups",
  async run({ settings, files }) {
    const { copies } = dataPaths(settings);
    const names = await readdir(copies).catch(() => []);
    if (await files.isHeld()) return;
    for (const name of names) await rm(join(copies, name), { recursive: true, force: true });
  },
};

/** Gives the copy's name in the folder of copies. Whoever asked for it erases it. */
export async function copyDatabase({ db, settings, log }: Platform): Promise<string> {
  const { database, copies } = dataPaths(settings);
  const name = randomUUID();
  try {
    // A transaction has the one connection to itself, so nothing is written while it lasts.
    await copyLive(database, join(copies, name), (work) =>
      db.transaction(async () => {
        const start = performance.now();
        const result = await work();
        log.info("database copied for a backup", { pausedMs: Math.round(performance.now() - start) });
        return result;
      }),
    );
    return name;
  } catch (error) {
    await rm(join(copies, name), { recursive: true, force: true });
    throw error;
  }
}
