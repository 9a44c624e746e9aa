import { and, eq, isNull } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { missingYears } from "#api/common/working-days/index.ts";
import { membersOf } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { HOLIDAYS_LINK } from "#contract/common/working-days/values.ts";
import { notice } from "#contract/notices.ts";
import type { Platform } from "#platform/index.ts";
import { institutions } from "#schema/identity/accounts.ts";

/** Tells the root's administrators once a month, until the year is entered. */
export async function remindOfMissingYears(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const isRoot = and(isNull(institutions.parentId), eq(institutions.isPersonal, false));
  for (const year of await missingYears(db, today))
    for (const root of await db.select({ id: institutions.id }).from(institutions).where(isRoot)) {
      const userIds = (await membersOf(db, root.id, ["administrator"])).map(({ id }) => id);
      await sendMessage(platform, userIds, {
        what: notice("message.holidaysMissing", { year }),
        link: `${HOLIDAYS_LINK}?year=${year}`,
        once: `holidays ${year} ${today.slice(0, 7)}`,
      });
    }
}
