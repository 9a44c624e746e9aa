import { constants } from "node:fs";
import { copyFile, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { InTurn } from "../in-turn.ts";
import { errorCode } from "../operator-error.ts";

/** Some file systems keep times to two seconds, so a file as fresh as this may change again without showing it. */
const TIME_GRAIN_MS = 2000;

/**
 * Copies the folder of an embedded database that is in use. Everything is copied while it works on, and then it is
 * paused only for what has changed since. The copy is what a crash at that moment would have left, and opens as such.
 */
export async function copyLive(from: string, to: string, paused: InTurn): Promise<void> {
  const copied = new Map<string, string | undefined>();

  async function copyChanged(path: string): Promise<void> {
    const stats = await stat(join(from, path));
    if (stats.isDirectory()) return copyFolder(path);
    const state = `${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}`;
    if (copied.get(path) === state) return;
    const isSettled = Date.now() - stats.mtimeMs > TIME_GRAIN_MS;
    await copyFile(join(from, path), join(to, path), constants.COPYFILE_FICLONE);
    copied.set(path, isSettled ? state : undefined);
  }

  let isPaused = false;

  async function copyFolder(path: string): Promise<void> {
    await mkdir(join(to, path), { recursive: true, mode: 0o700 });
    const names = new Set(await readdir(join(from, path)));
    for (const name of await readdir(join(to, path))) {
      if (names.has(name)) continue;
      copied.delete(join(path, name));
      await rm(join(to, path, name), { recursive: true });
    }
    // All are waited for, so that none is still writing when the caller clears a failed copy away.
    for (const result of await Promise.allSettled([...names].map((name) => copyChanged(join(path, name))))) {
      if (result.status === "rejected" && (isPaused || errorCode(result.reason) !== "ENOENT")) throw result.reason;
    }
  }

  await copyFolder("");
  await paused(() => {
    isPaused = true;
    return copyFolder("");
  });
}
