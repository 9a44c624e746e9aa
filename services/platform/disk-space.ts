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

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
