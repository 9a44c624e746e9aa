/** Checks one notice against its site, and keeps what has changed. */
import { and, eq, lt } from "drizzle-orm";
import { type Crawler, type FetchedNotice, FetchFailure } from "#api/common/crawler/index.ts";
import { claimFiles, releaseFile, type StoredFile, storeFile } from "#api/common/files/index.ts";
import { Refusal } from "#contract/notices.ts";
import { writeMht } from "#formats/write/mht.ts";
import type { Platform } from "#platform/index.ts";
import { siteColumns, siteNotices, siteNoticeVersions } from "#schema/oversight/collecting.ts";
import { type Column, holdColumn, type NoticeRow } from "./access.ts";
import { reviewLatestVersion } from "./reviewing.ts";

/** Gives false if the site failed in a way that may pass. */
export async function checkNotice(
  platform: Platform,
  crawler: Crawler,
  column: Column,
  row: NoticeRow,
): Promise<boolean> {
  const { address, title, issuedOn, trace } = row;
  const entry = { address, title, issuedOn: issuedOn ?? undefined };
  try {
    const fetched = await crawler.notice(column.address, entry, { known: trace ?? undefined });
    const isNew = fetched && fetched.trace.fingerprint !== trace?.fingerprint;
    await record(platform, column, row.id, fetched, isNew ? await store(platform, column, fetched) : undefined);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const kind = error instanceof FetchFailure ? error.kind : "refused";
    const outcome =
      kind === "gone" && trace
        ? { vanishedAt: row.vanishedAt ?? new Date(), problem: null }
        : { problem: error.notice };
    await platform.db
      .update(siteNotices)
      .set({ ...outcome, checkedInRound: column.round, checkedAt: new Date() })
      .where(eq(siteNotices.id, row.id));
    return kind !== "passing";
  }
}

function store(platform: Platform, { ownerId }: Column, fetched: FetchedNotice): Promise<StoredFile> {
  const { title, page, attachments, isWebPage } = fetched;
  const parts = [page, ...attachments].map(({ bytes, ...part }) => ({ ...part, content: [bytes] }));
  const extension = isWebPage ? ".mht" : (/\.\w{2,4}$/.exec(page.name)?.[0] ?? "");
  const name = title.replace(/[\\/]/g, "_") + extension;
  return storeFile(platform, { name, uploaderId: ownerId, content: isWebPage ? writeMht(parts) : [page.bytes] });
}

/** The version, its document and the mark that the notice was checked are written together or not at all. */
function record(
  platform: Platform,
  { id: columnId, round }: Column,
  id: string,
  fetched?: FetchedNotice,
  file?: StoredFile,
): Promise<void> {
  const { db } = platform;
  return db.transaction(async () => {
    const column = await holdColumn(db, eq(siteColumns.id, columnId));
    const isDue = and(eq(siteNotices.id, id), lt(siteNotices.checkedInRound, round));
    const [row] = await db.select().from(siteNotices).where(isDue).for("no key update");
    if (!column || !row) return file && releaseFile(db, file.id);

    const now = new Date();
    const isRepealedOnPage = fetched?.isRepealed ?? row.isRepealedOnPage;
    const repealedAt = isRepealedOnPage || row.isRepealedInList ? (row.repealedAt ?? now) : null;
    const { title, number, issuer, issuedOn, trace } = fetched ?? row;
    const checked = { checkedInRound: round, checkedAt: now, problem: null, vanishedAt: null };
    await db
      .update(siteNotices)
      .set({ title, number, issuer, issuedOn, trace, isRepealedOnPage, repealedAt, ...checked })
      .where(eq(siteNotices.id, id));
    if (file && fetched) {
      await claimFiles(db, [file.id], file.uploaderId, "site-notice");
      const attachments = fetched.attachments.map(({ name, bytes }) => ({ name, isMissing: bytes.length === 0 }));
      await db.insert(siteNoticeVersions).values({ noticeId: id, fileId: file.id, attachments });
    }
    if (!repealedAt && (file || row.repealedAt)) await reviewLatestVersion(platform, column, row);
  });
}
