/** What users asked to be sent: a report for each week, month or quarter, and word of each flagged file. */
import { and, eq, exists, inArray, like, notExists, or } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { callerOfUser, getInstitution } from "#api/identity/accounts/index.ts";
import { taskOfDocument } from "#api/oversight/tasks/index.ts";
import { type Document, IS_FLAGGED, visibleTo } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice } from "#contract/notices.ts";
import { CYCLES, type Cycle, type Period, periodBefore, reportLink } from "#contract/reporting/reports/values.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Platform } from "#platform/index.ts";
import { users } from "#schema/identity/accounts.ts";
import { reportDeliveries as deliveries } from "#schema/reporting/reports.ts";
import { documents, grants } from "#schema/review/documents.ts";
import { reporterOf } from "./access.ts";
import { makePeriodicReport } from "./making.ts";

export async function sendPeriodicReports(platform: Platform, now: Date): Promise<void> {
  const { db, log } = platform;
  for (const [digit, cycle] of CYCLES.entries()) {
    const period = periodBefore(cycle, dayOf(now));
    const delivered = db
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.userId, users.id), eq(deliveries.cycle, cycle), eq(deliveries.periodFrom, period.from)));
    const isOwed = and(
      like(users.reportCycles, `${"_".repeat(digit)}1%`),
      eq(users.isDisabled, false),
      notExists(delivered),
    );
    for (const { userId } of await db.select({ userId: users.id }).from(users).where(isOwed)) {
      // One report that cannot be made must not hold back everyone else's.
      await deliver(platform, userId, cycle, period).catch((error) =>
        log.error("periodic report failed", error, { userId }),
      );
    }
  }
}

/** The record of delivery, the report and the message are one transaction, so a crash or a rival leaves one of each. */
function deliver(platform: Platform, userId: string, cycle: Cycle, period: Period): Promise<void> {
  const { db } = platform;
  return db.transaction(async () => {
    const caller = await reporterOf(db, userId);
    if (!caller) return;
    const claimed = await db
      .insert(deliveries)
      .values({ userId, cycle, periodFrom: period.from })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) return;
    const id = await makePeriodicReport(db, caller, cycle, period);
    await sendMessage(platform, [userId], { what: notice(`message.report.${cycle}`, period), link: reportLink(id) });
  });
}

export async function announceFlag(platform: Platform, document: Document): Promise<void> {
  const { db } = platform;
  const { id, title, status, origin, ownerId } = document;
  if (status === "failed" || origin === "sample") return;
  if ((await db.$count(documents, and(eq(documents.id, id), IS_FLAGGED))) === 0) return;

  const askers = await askersNear(platform, document);
  // An owner hears of every quick review anyway, but not of each document in a task or from a website.
  const isOwnerTold = askers.includes(ownerId) && origin !== "website" && !(await taskOfDocument(db, id));
  for (const userId of askers.filter((each) => !(each === ownerId && isOwnerTold))) {
    const caller = await callerOfUser(db, userId);
    if (!caller || (await db.$count(documents, and(eq(documents.id, id), visibleTo(caller)))) === 0) continue;
    const what = notice("message.flagged", { title });
    await sendMessage(platform, [userId], { what, link: documentLink(id), documentId: id, once: `flagged ${id}` });
  }
}

/** Only narrows down whom to ask `visibleTo` about, since a province may have hundreds who asked. */
async function askersNear({ db }: Platform, { id, institutionId }: Document): Promise<string[]> {
  const { lineage } = await getInstitution(db, institutionId);
  const isGranted = or(eq(grants.userId, users.id), eq(grants.institutionId, users.institutionId));
  const grantees = db
    .select()
    .from(grants)
    .where(and(eq(grants.documentId, id), isGranted));
  const askers = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.wantsFlagMessages, true), or(inArray(users.institutionId, lineage), exists(grantees))));
  return askers.map((asker) => asker.id);
}
