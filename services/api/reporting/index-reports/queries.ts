import { createHash } from "node:crypto";
import { and, arrayContains, count, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import {
  changesOf,
  currentWeights,
  indexOfRegion,
  pathOfText,
  pathTo,
  rankOf,
  trendOf,
} from "#api/reporting/fairness-index/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type {
  IndexReport,
  IndexReportContent,
  IndexReportSummary,
  indexReportEndpoints,
  PublishedHeading,
  PublishedReport,
} from "#contract/reporting/index-reports/endpoints.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { indexReports } from "#schema/reporting/fairness-index.ts";
import { type Found, isPublished, reportToSee, supervisesAllOf, visibleTo } from "./access.ts";
import { composeReport } from "./compose.ts";

type Input<Name extends keyof typeof indexReportEndpoints> = z.output<(typeof indexReportEndpoints)[Name]["input"]>;

/** What was frozen, or for a draft what the records give now. */
export async function contentOf(context: Context, { report, region }: Found): Promise<IndexReportContent> {
  const { db, settings } = context;
  const { content, year, quarter, advice } = report;
  if (content) return content;
  const question = { path: pathTo(region), period: { year, quarter }, weights: (await currentWeights(db)).weights };
  const figures = {
    index: await indexOfRegion(context, question),
    rank: await rankOf(context, question),
    trend: await trendOf(context, question),
    ranking: await changesOf(context, question),
  };
  const circumstances = { advice, today: dayOf(new Date()), isSampleData: settings.SAMPLE_DATA };
  return { ...figures, passages: composeReport(figures, circumstances) };
}

export function basisOf(title: string, content: IndexReportContent): string {
  return createHash("sha256")
    .update(JSON.stringify([title, content]))
    .digest("hex");
}

export async function getReport(context: Context, id: string): Promise<IndexReport> {
  const { db, caller } = context;
  const found = await reportToSee(db, caller, id);
  const { report, region, isOurs } = found;
  const content = await contentOf(context, found);
  const isDraft = report.state === "draft";
  const isInCharge = isOurs && caller.roles.includes("administrator");
  return {
    ...summaryOf({ ...report, names: region.names, score: content.index.score }),
    ...content,
    advice: report.advice,
    version: report.version,
    basis: basisOf(report.title, content),
    may: {
      edit: isOurs && isDraft,
      publish: isInCharge && isDraft && (await supervisesAllOf(db, caller, region)),
      withdraw: isInCharge && report.state === "published",
    },
  };
}

export async function getPublished(db: Database, id: string): Promise<PublishedReport> {
  const [found] = await db
    .select({ ...SUMMARY, content: indexReports.content })
    .from(indexReports)
    .innerJoin(regions, eq(regions.code, indexReports.regionCode))
    .where(and(eq(indexReports.id, id), isPublished));
  const [heading] = found ? dated(summaryOf(found)) : [];
  if (!heading || !found?.content) throw new Refusal(notice("record.notFound"));
  return { ...heading, ...found.content };
}

export function listReports({ db, caller }: Context, query: Input<"list">): Promise<Page<IndexReportSummary>> {
  const { keyword, state, year, quarter } = query;
  const which = and(
    visibleTo(caller),
    keyword ? containsText([indexReports.title, regions.name], keyword) : undefined,
    state && eq(indexReports.state, state),
    year ? eq(indexReports.year, year) : undefined,
    quarter && eq(indexReports.quarter, quarter),
  );
  return pageOf(db, which, [desc(indexReports.createdAt)], query);
}

export async function listPublished(db: Database, query: Input<"top">): Promise<Page<PublishedHeading>> {
  const codes = query.region ? (await pathOfText(db, query.region)).map(({ code }) => code) : [];
  const isAbout =
    codes.length > 0 ? or(arrayContains(regions.lineage, codes), inArray(regions.code, codes)) : undefined;
  // A year's report stands before its quarters', and a province's before its cities'.
  const order = [
    desc(indexReports.year),
    sql`${indexReports.quarter} desc nulls first`,
    sql`cardinality(${regions.lineage}), ${regions.code}`,
  ];
  const { records, total } = await pageOf(db, and(isPublished, isAbout), order, query);
  return { records: records.flatMap(dated), total };
}

const SUMMARY = {
  id: indexReports.id,
  title: indexReports.title,
  names: regions.names,
  year: indexReports.year,
  quarter: indexReports.quarter,
  issuer: indexReports.issuer,
  state: indexReports.state,
  publishedAt: indexReports.publishedAt,
  score: sql<number | null>`(${indexReports.content} #>> '{index,score}')::float8`,
};

type SummaryRow = Pick<Found["report"], Exclude<keyof typeof SUMMARY, "names" | "score">> & {
  names: string[];
  score: number | null;
};

function summaryOf({
  id,
  title,
  names,
  year,
  quarter,
  issuer,
  state,
  score,
  publishedAt,
}: SummaryRow): IndexReportSummary {
  return {
    ...{ id, title, issuer, state, score },
    region: names.join("/"),
    period: { year, quarter },
    publishedAt: publishedAt?.toISOString() ?? null,
  };
}

function dated({ publishedAt, ...summary }: IndexReportSummary): PublishedHeading[] {
  return publishedAt ? [{ ...summary, publishedAt }] : [];
}

async function pageOf(
  db: Database,
  which: SQL | undefined,
  order: readonly SQL[],
  paging: Paging,
): Promise<Page<IndexReportSummary>> {
  const itsRegion = eq(regions.code, indexReports.regionCode);
  const rows = await db
    .select(SUMMARY)
    .from(indexReports)
    .innerJoin(regions, itsRegion)
    .where(which)
    .orderBy(...order)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  const { total } = only(
    await db.select({ total: count() }).from(indexReports).innerJoin(regions, itsRegion).where(which),
  );
  return { records: rows.map(summaryOf), total };
}
