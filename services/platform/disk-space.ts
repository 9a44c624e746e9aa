import { statfs } from "node:fs/promises";
import { errorCode } from "./operator-error.ts";

/** The system's codes for a full disk and a spent quota, and PostgreSQL's. */
const DISK_FULL = ["ENOSPC", "EDQUOT", "53100"];

export function isDiskFull(error: unknown): boolean {
  return DISK_FULL.includes(errorCode(error) ?? "") || (error instanceof Error && isDiskFull(error.cause));
}

export function diskFull(folder: string): Error {
  return Object.assign(new Error(`The disk of ${folder} is full`), { code: "ENOSPC" });
}

/** The database's log grows by 16 MB at a time, and its recovery needs some more. */
const ROOM_BYTES = 32 * 1024 * 1024;

export async function hasRoom(folder: string): Promise<boolean> {
  return (await freeBytes(folder)) >= ROOM_BYTES;
}

/** Infinity where the system does not tell. */
export async function freeBytes(folder: string): Promise<number> {
  const disk = await statfs(folder).catch(() => undefined);
  return disk ? disk.bavail * disk.bsize : Number.POSITIVE_INFINITY;
}
