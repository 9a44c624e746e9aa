import { sql } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import { enteredHolidays, yearsToEnter } from "#api/common/working-days/index.ts";
import { allRootAdministrators } from "#api/identity/accounts/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { isRootAdministrator } from "#contract/common/people.ts";
import { powersOf } from "#contract/common/powers.ts";
import { HOLIDAYS_LINK } from "#contract/common/working-days/values.ts";
import { notice } from "#contract/notices.ts";
import type { Platform } from "#platform/index.ts";
import type { TodoSource } from "#platform/todo-source.ts";
import { holidayYears } from "#schema/common/working-days.ts";

export const holidayTodos: TodoSource = {
  menu: "/userManage",
  isPersonal: true,
  messages: ["message.holidaysMissing"],
  select: (caller) => ({
    kind: "enterHolidays",
    from: sql`unnest(string_to_array(${yearsToEnter(dayOf(new Date())).join()}, ',')::int[]) as wanted (year)`,
    where: isRootAdministrator(caller) ? sql`wanted.year not in (select year from ${holidayYears})` : sql`false`,
    title: sql`wanted.year || ' 年节假日安排'`,
    link: sql`${`${HOLIDAYS_LINK}?year=`}::text || wanted.year`,
  }),
};

/** Tells the root's administrators once a month, until the year is entered. */
export async function remindOfMissingYears(platform: Platform, now: Date): Promise<void> {
  const { db } = platform;
  const today = dayOf(now);
  const keepers = (await allRootAdministrators(db)).filter((user) =>
    powersOf(user, platform.settings).includes("system"),
  );
  const entered = (await enteredHolidays(db)).map(({ year }) => year);
  for (const year of yearsToEnter(today).filter((each) => !entered.includes(each)))
    await sendMessage(
      platform,
      keepers.map(({ id }) => id),
      {
        what: notice("message.holidaysMissing", { year }),
        link: `${HOLIDAYS_LINK}?year=${year}`,
        once: `holidays ${year} ${today.slice(0, 7)}`,
      },
    );
}
