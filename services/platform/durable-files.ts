import { open, readdir } from "node:fs/promises";
import { join } from "node:path";

/** Flushes a file, or a folder's list of names, to the disk, so that it survives a power cut. */
export async function sync(path: string, kind: "file" | "folder"): Promise<void> {
  // Windows cannot open a folder, and journals names by itself.
  if (kind === "folder" && process.platform === "win32") return;
  const handle = await open(path, kind === "file" ? "r+" : "r");
  await handle.sync().finally(() => handle.close());
}

export async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, "file"));
  }
  await sync(folder, "folder");
}
