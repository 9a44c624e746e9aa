import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

/** Erases what a killed process left in the folder, going by when it was last touched. Gives the names that stay. */
export async function eraseAbandoned(folder: string, afterMs: number, only = /./): Promise<string[]> {
  const staying: string[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    if (!only.test(name)) continue;
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > afterMs) await rm(join(folder, name), { recursive: true, force: true });
    else if (stats) staying.push(name);
  }
  return staying;
}
