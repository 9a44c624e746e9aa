import { eq, sql } from "drizzle-orm";
import { periodAt, quarterOfPeriod } from "#api/reporting/measure-counts/index.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import { daysOf, type Quarter } from "#contract/common/periods.ts";
import { api } from "#contract/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { indexReports } from "#schema/reporting/fairness-index.ts";
import type { Acting } from "../direct-client.ts";
import { PROVINCE } from "./province.ts";
import type { World } from "./world.ts";

type Subject = { region: string; year: number; quarter?: Quarter };

const DAYS_TO_PUBLISH = 20;

/** Published reports on the province and its cities, one that was withdrawn, and two drafts. */
export async function addIndexReports({ services, people: { admin, cityAdmin, reviewer } }: World): Promise<void> {
  const now = periodAt(new Date());
  const quartersAgo = (count: number): Omit<Subject, "region"> => quarterOfPeriod(now - count);
  const { year } = quartersAgo(0);
  // Coverage counts only the institutions that there were at the time.
  await services.platform.db.update(institutions).set({ createdAt: startOfDay(`${year - 2}-01-01`) });

  async function publish(by: Acting, subject: Subject): Promise<{ id: string }> {
    const report = await by.call(api.indexReports.create, subject);
    await by.call(api.indexReports.publish, await by.call(api.indexReports.get, report));
    const soonAfter = startOfDay(daysOf(subject.year, subject.quarter).to, DAYS_TO_PUBLISH).toISOString();
    await services.platform.db
      .update(indexReports)
      .set({ publishedAt: sql`least(${indexReports.publishedAt}, ${soonAfter})` })
      .where(eq(indexReports.id, report.id));
    return report;
  }

  await publish(admin, { region: PROVINCE, year: year - 1 });
  await publish(admin, { region: "样本市", year: year - 1 });
  await cityAdmin.call(api.indexReports.withdraw, await publish(cityAdmin, { region: "示例市", ...quartersAgo(2) }));
  await publish(admin, { region: PROVINCE, ...quartersAgo(2) });
  await publish(admin, { region: PROVINCE, ...quartersAgo(1) });
  await publish(cityAdmin, { region: "示例市", ...quartersAgo(1) });
  await admin.call(api.indexReports.create, { region: PROVINCE, year });
  await reviewer.call(api.indexReports.create, { region: "示例市", year });
}
