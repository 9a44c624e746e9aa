/**
 * One round of collecting a column, as a chain of short jobs: first its list, and then its notices a few at a time. What
 * is left to do is always read from the database, so a restart loses nothing and columns take turns.
 */
import { and, eq, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import { type Crawler, type Listing, MOST_FAULTS_IN_A_ROW } from "#api/common/crawler/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { COLUMNS_LINK } from "#contract/oversight/collecting/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker } from "#platform/jobs.ts";
import { siteColumns, siteNotices } from "#schema/oversight/collecting.ts";
import { type Column, holdColumn } from "./access.ts";
import { checkNotice } from "./checking.ts";
import { nextDue, queueStep, type Step, startDueColumns } from "./schedule.ts";

const HOSTS_AT_ONCE = 4;
const NOTICES_PER_STEP = 25;

function isAt({ columnId, step }: Step): SQL | undefined {
  return and(eq(siteColumns.id, columnId), eq(siteColumns.step, step), isNotNull(siteColumns.phase));
}

export function collectWorker(platform: Platform, crawler: Crawler): JobWorker<Step> {
  const { db } = platform;

  /** Does nothing if the job was overtaken, or its column removed. */
  function conclude(job: Step, work: (column: Column) => Promise<void>): Promise<void> {
    return db.transaction(async () => {
      const column = await holdColumn(db, isAt(job));
      if (column) await work(column);
    });
  }

  async function endRound(job: Step, problems: (column: Column) => Notice[]): Promise<void> {
    await conclude(job, (column) => finishRound(platform, column, problems(column)));
    await startDueColumns(platform);
  }

  async function list(job: Step, { address }: Column): Promise<void> {
    try {
      const listing = await crawler.list(address);
      await conclude(job, async (column) => {
        await saveListing(db, column, listing);
        if (!listing.isWhole) await tellOwner(platform, column);
        await queueStep(platform, column, { phase: "fetching", problems: listing.remarks });
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await endRound(job, () => [error.notice]);
    }
  }

  return {
    lanes: HOSTS_AT_ONCE,
    async run(job) {
      const [column] = await db.select().from(siteColumns).where(isAt(job));
      if (!column) return startDueColumns(platform);
      if (column.phase === "listing") return list(job, column);
      const outcome = await checkSome(platform, crawler, column);
      if (outcome === "more") return conclude(job, (held) => queueStep(platform, held));
      await endRound(job, ({ problems }) => [
        ...problems,
        ...(outcome === "done" ? [] : [notice("crawl.siteFailing")]),
      ]);
    },
    giveUp: (job) => endRound(job, () => [notice("column.interrupted")]),
    interrupt: crawler.close,
  };
}

/** A whole round at once and with no job, for the demo, whose crawler reads pages from memory. */
export async function collectAtOnce(platform: Platform, crawler: Crawler, earlier: Column): Promise<void> {
  const { db } = platform;
  const column = { ...earlier, round: earlier.round + 1 };
  const listing = await crawler.list(column.address);
  await db.update(siteColumns).set({ round: column.round }).where(eq(siteColumns.id, column.id));
  await saveListing(db, column, listing);
  while ((await checkSome(platform, crawler, column)) === "more");
  await finishRound(platform, column, listing.remarks);
}

async function saveListing(db: Database, { id: columnId, unitId }: Column, listing: Listing): Promise<void> {
  const isOwn = eq(siteNotices.columnId, columnId);
  if (listing.isWhole) await db.update(siteNotices).set({ isListed: false }).where(isOwn);
  const rows = listing.entries.map(({ isRepealed = false, ...entry }) => ({
    ...entry,
    columnId,
    unitId,
    isRepealedInList: isRepealed,
  }));
  for (const batch of batchesOf(rows)) {
    await db
      .insert(siteNotices)
      .values(batch)
      .onConflictDoUpdate({
        target: [siteNotices.unitId, siteNotices.address],
        set: { isListed: true, isRepealedInList: sql`excluded.is_repealed_in_list` },
        setWhere: isOwn,
      });
  }
  // A dead link that the site has since taken off its list is nothing to keep.
  await db.delete(siteNotices).where(and(isOwn, eq(siteNotices.isListed, false), sql`${siteNotices.trace} is null`));
}

/** Those that were checked longest ago come first, so that a few that always fail cannot hold up the rest for good. */
async function checkSome(platform: Platform, crawler: Crawler, column: Column): Promise<"more" | "done" | "failing"> {
  const due = await platform.db
    .select()
    .from(siteNotices)
    .where(and(eq(siteNotices.columnId, column.id), lt(siteNotices.checkedInRound, column.round)))
    .orderBy(siteNotices.checkedInRound, sql`${siteNotices.issuedOn} desc nulls last`)
    .limit(NOTICES_PER_STEP + 1);
  let faultsInARow = 0;
  for (const row of due.slice(0, NOTICES_PER_STEP)) {
    faultsInARow = (await checkNotice(platform, crawler, column, row)) ? 0 : faultsInARow + 1;
    if (faultsInARow === MOST_FAULTS_IN_A_ROW) return "failing";
  }
  return due.length > NOTICES_PER_STEP ? "more" : "done";
}

/** Links to other hosts are usual in a column, and no reason to call anyone or to come back sooner. */
function hasFault(problems: readonly Notice[]): boolean {
  return problems.some(({ key }) => key !== "crawl.elsewhere");
}

async function finishRound(platform: Platform, column: Column, problems: Notice[]): Promise<void> {
  const finishedAt = new Date();
  const isPassing = problems.some(({ key }) => /^(crawl\.(unreachable|tooSlow|siteFailing)|column\.)/.test(key));
  const dueAt = nextDue(isPassing && column.schedule !== "off" ? "daily" : column.schedule, finishedAt);
  await platform.db
    .update(siteColumns)
    .set({ phase: null, problems, finishedAt, dueAt })
    .where(eq(siteColumns.id, column.id));
  if (hasFault(problems)) await tellOwner(platform, column);
}

/** Once, and not again until the column has had a whole round. */
async function tellOwner(platform: Platform, { ownerId, unitId, name, problems }: Column): Promise<void> {
  if (hasFault(problems)) return;
  const { name: unit } = await getInstitution(platform.db, unitId);
  await sendMessage(platform, [ownerId], { what: notice("message.columnFailed", { unit, name }), link: COLUMNS_LINK });
}
