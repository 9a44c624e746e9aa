import { and, between, eq, gt, notExists, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { sendMessage } from "#api/common/messages/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { notice } from "#contract/notices.ts";
import { EXCEPTION_REMINDER_DAYS, particularsLink } from "#contract/review/particulars/values.ts";
import type { ScheduledJob } from "#platform/scheduled-jobs.ts";
import { documents } from "#schema/review/documents.ts";
import { particulars } from "#schema/review/particulars.ts";

const HORIZON_DAYS = Math.max(...EXCEPTION_REMINDER_DAYS);

/** Tells a document's owner as its exception nears its end, and once more when it has ended. */
export const exceptionReminders: ScheduledJob = {
  name: "exception reminders",
  async run(platform, now) {
    const { db } = platform;
    const inDays = (days: number): string => daysAfter(dayOf(now), days);
    const endsOn = sql<string>`${particulars.exception} ->> 'endsOn'`;
    const later = alias(documents, "later");
    const laterVersions = db
      .select({ id: later.id })
      .from(later)
      .where(and(eq(later.seriesId, documents.seriesId), gt(later.revision, documents.revision)));
    const ending = await db
      .select({ id: documents.id, title: documents.title, ownerId: documents.ownerId, day: endsOn })
      .from(particulars)
      .innerJoin(documents, eq(documents.id, particulars.documentId))
      .where(
        and(
          between(endsOn, inDays(-HORIZON_DAYS), inDays(HORIZON_DAYS)),
          // A draft that was revised has handed its exception on.
          or(eq(documents.stage, "in-force"), notExists(laterVersions)),
        ),
      );

    for (const { id, title, ownerId, day } of ending) {
      const hasEnded = day < inDays(0);
      const step = hasEnded ? "ended" : Math.min(...EXCEPTION_REMINDER_DAYS.filter((days) => day <= inDays(days)));
      await sendMessage(platform, [ownerId], {
        what: notice(hasEnded ? "message.exceptionEnded" : "message.exceptionEnding", { title, day }),
        link: particularsLink(id),
        documentId: id,
        once: `exception ${id} ${day} ${step}`,
      });
    }
  },
};
