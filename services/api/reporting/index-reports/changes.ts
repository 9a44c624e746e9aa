/** A report's life: made, edited or removed as a draft; then published, and perhaps withdrawn. */
import { and, eq, isNull } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { resolveRegion } from "#api/common/regions/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { periodAsked } from "#api/reporting/fairness-index/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { daysOfPeriod, indexReportLink } from "#contract/reporting/fairness-index/values.ts";
import type { indexReportEndpoints } from "#contract/reporting/index-reports/endpoints.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { indexReports } from "#schema/reporting/fairness-index.ts";
import { draftToChange, isPublished, mayReportOn, reportToChange, supervisesAllOf } from "./access.ts";
import { titleOf } from "./compose.ts";
import { basisOf, contentOf } from "./queries.ts";

type Input<Name extends keyof typeof indexReportEndpoints> = z.output<(typeof indexReportEndpoints)[Name]["input"]>;

export function makeReport(context: Context, asked: Input<"create">): Promise<string> {
  const { db, caller } = context;
  const period = periodAsked(asked);
  return db.transaction(async () => {
    const region = await resolveRegion(db, asked.region, "region");
    const institution = await getInstitution(db, caller.institutionId);
    if (!mayReportOn(institution, region)) throw Refusal.ofField("region", notice("index.foreignRegion"));
    if (daysOfPeriod(period).from > dayOf(new Date())) {
      throw Refusal.ofField(period.quarter ? "quarter" : "year", notice("index.periodAhead"));
    }
    const { id } = only(
      await db
        .insert(indexReports)
        .values({
          ...period,
          institutionId: institution.id,
          issuer: institution.name,
          regionCode: region.code,
          title: titleOf(region.names, period),
        })
        .returning({ id: indexReports.id }),
    );
    await audit(context, "change", notice("audit.indexReportMade"), indexReportLink(id));
    return id;
  });
}

export function editReport(context: Context, { id, title, advice, version, overwrite }: Input<"edit">): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { report } = await draftToChange(db, caller, id);
    if (report.version !== version && !overwrite) throw Refusal.ofField("overwrite", notice("index.changed"));
    await db
      .update(indexReports)
      .set({ title, advice, version: report.version + 1 })
      .where(eq(indexReports.id, id));
    await audit(context, "change", notice("audit.indexReportEdited"), indexReportLink(id));
  });
}

export function removeReport(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await draftToChange(db, caller, id);
    await db.delete(indexReports).where(eq(indexReports.id, id));
    await audit(context, "change", notice("audit.indexReportRemoved"));
  });
}

export function publishReport(context: Context, { id, basis }: Input<"publish">): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const found = await draftToChange(db, caller, id);
    const { title, regionCode, year, quarter } = found.report;
    const institution = await getInstitution(db, caller.institutionId);
    if (!(await supervisesAllOf(db, caller, found.region))) throw new Refusal(notice("index.notSupervisor"));

    await db.lock(`index reports on ${regionCode}`);
    const isRival = and(
      isPublished,
      eq(indexReports.regionCode, regionCode),
      eq(indexReports.year, year),
      quarter ? eq(indexReports.quarter, quarter) : isNull(indexReports.quarter),
    );
    if ((await db.$count(indexReports, isRival)) > 0) throw new Refusal(notice("index.alreadyPublished"));

    const content = await contentOf(context, found);
    if (basisOf(title, content) !== basis) throw new Refusal(notice("index.stale"));
    await db
      .update(indexReports)
      .set({
        content,
        state: "published",
        publishedAt: new Date(),
        institutionId: institution.id,
        issuer: institution.name,
      })
      .where(eq(indexReports.id, id));
    await audit(context, "administration", notice("audit.indexReportPublished"), indexReportLink(id));
  });
}

export function withdrawReport(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const { report } = await reportToChange(db, caller, id);
    if (report.state !== "published") throw new Refusal(notice("index.notPublished"));
    await db.update(indexReports).set({ state: "withdrawn" }).where(eq(indexReports.id, id));
    await audit(context, "administration", notice("audit.indexReportWithdrawn"), indexReportLink(id));
  });
}
