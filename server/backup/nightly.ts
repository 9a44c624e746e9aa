/** The backup that a server takes by itself. It runs the `backup` command, so the work stays off the server's thread. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { sql } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { rootAdministrators } from "#api/identity/accounts/index.ts";
import { countUse, HOUR_MS } from "#api/identity/rate-limits/index.ts";
import { dayOf, startOfDay } from "#contract/common/calendar.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { dataPaths } from "#platform/data-folder.ts";
import { only } from "#platform/database/index.ts";
import { freeBytes } from "#platform/disk-space.ts";
import { sync } from "#platform/durable-files.ts";
import type { Platform } from "#platform/index.ts";
import { programPath } from "#platform/package-files.ts";
import type { ScheduledJob } from "#platform/scheduled-jobs.ts";

/** A night that failed is tried again this often, by one process. */
const RETRY_MS = 6 * HOUR_MS;
/** A backup must never be what fills the disk. */
const SPARE_BYTES = 512 * MEGABYTE;
const LOW_BYTES = 2048 * MEGABYTE;

/** A backup that lacks files never pushes out one that may still have them, so each kind is counted apart. */
const KINDS = [/^nightly-\d{4}-\d\d-\d\d\.tar$/, /^nightly-\d{4}-\d\d-\d\d-incomplete\.tar$/];

export const NIGHTLY_JOBS: readonly ScheduledJob[] = [
  { name: "take the nightly backup", run: backUpIfDue },
  { name: "watch the free space", run: warnOfLowSpace },
];

function backupFolder({ settings }: Platform): string {
  return resolve(settings.BACKUP_DIR ?? join(settings.DATA_DIR, "backups"));
}

/** A server that was off at the hour makes up for it when it starts. */
export async function backUpIfDue(platform: Platform, now: Date, stopping?: AbortSignal): Promise<void> {
  const { db, files, settings, log } = platform;
  const day = dayOf(new Date(now.getTime() - settings.BACKUP_HOUR * HOUR_MS));
  const dueAt = new Date(startOfDay(day).getTime() + settings.BACKUP_HOUR * HOUR_MS);
  const stem = join(backupFolder(platform), `nightly-${day}`);
  if (settings.BACKUP_KEEP === 0 || existsSync(`${stem}.tar`) || existsSync(`${stem}-incomplete.tar`)) return;
  const isOlder = await db.execute(sql`select 1 from schema_versions where applied_at < ${dueAt.toISOString()}`);
  if (isOlder.length === 0 || (await files.isHeld())) return;
  const retryAt = new Date(now.getTime() - ((now.getTime() - dueAt.getTime()) % RETRY_MS) + RETRY_MS);
  if (!(await countUse(db, "nightly backup", retryAt, 1))) return;

  try {
    const path = await backUp(platform, stem, stopping);
    log.info("nightly backup taken", { path });
    if (path !== `${stem}.tar`) await tell(platform, notice("message.backupIncomplete", { path }), day);
  } catch (error) {
    if (stopping?.aborted) return;
    log.error("nightly backup failed", error);
    const cause = error instanceof Error && "stderr" in error ? lastLine(String(error.stderr)) : String(error);
    await tell(platform, error instanceof Refusal ? error.notice : notice("message.backupFailed", { cause }), day);
  }
}

const lastLine = (text: string): string => text.trim().split("\n").at(-1)?.slice(0, 300) ?? "";

/** Gives the path of the backup. Older ones are erased only once this one has been read back whole. */
async function backUp(platform: Platform, stem: string, signal?: AbortSignal): Promise<string> {
  const { DATA_DIR, DATABASE_URL, BACKUP_DIR, BACKUP_KEEP } = platform.settings;
  const folder = backupFolder(platform);
  // The operator's own folder is not made: if its disk is not mounted, the backups would land on the wrong one.
  if (!BACKUP_DIR) await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(folder)) throw new Refusal(notice("message.backupFolderMissing", { folder }));
  const needed = (await sizeOfData(platform)) + SPARE_BYTES;
  if ((await freeBytes(folder)) < needed)
    throw new Refusal(notice("message.backupNoRoom", { folder, megabytes: Math.ceil(needed / MEGABYTE) }));

  const env = { ...process.env, DATA_DIR, DATABASE_URL: DATABASE_URL ?? "" };
  const command = (...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, [programPath("cli"), ...args], { env, signal });
  const unverified = join(folder, "nightly-unverified.tar");
  await rm(unverified, { force: true });
  // The command also fails, after writing the archive, when an original is missing from the data folder.
  const path = await command("backup", unverified).then(
    () => `${stem}.tar`,
    (error: unknown) => (existsSync(unverified) ? `${stem}-incomplete.tar` : Promise.reject(error)),
  );
  await command("restore", "--check", unverified);
  await rename(unverified, path);
  await sync(folder, "folder");

  const names = (await readdir(folder)).sort();
  for (const kind of KINDS)
    for (const name of names.filter((each) => kind.test(each)).slice(0, -BACKUP_KEEP)) await rm(join(folder, name));
  return path;
}

async function sizeOfData({ db }: Platform): Promise<number> {
  const { bytes } = only(
    await db.execute<{ bytes: string }>(sql`select (pg_database_size(current_database())
      + (select coalesce(sum(size), 0) from (select distinct hash, size from files) stored))::text as bytes`),
  );
  return Number(bytes);
}

export async function warnOfLowSpace(platform: Platform, now: Date): Promise<void> {
  for (const folder of [dataPaths(platform.settings).folder, platform.settings.BACKUP_DIR ?? []].flat()) {
    const free = await freeBytes(folder);
    if (free >= LOW_BYTES) continue;
    const what = notice("message.spaceLow", { folder, megabytes: Math.floor(free / MEGABYTE) });
    await tell(platform, what, `${dayOf(now)} ${folder}`);
  }
}

/** Each kind of message arrives once for an `occasion`. */
async function tell(platform: Platform, what: Notice, occasion: string): Promise<void> {
  const userIds = await rootAdministrators(platform.db);
  await sendMessage(platform, userIds, { what, link: "/setSystem", once: `${what.key} ${occasion}` });
}
