import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { regionText } from "#contract/common/regions/endpoints.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, fileInfo, id, line, moment, optional, pageOf, paging, period, prose, whole } from "#contract/fields.ts";
import { indexPeriod, indexTrend, rankingChanges, regionIndex, regionRank } from "../fairness-index/endpoints.ts";
import { INDEX_REPORT_STATES, LONGEST_INDEX_ADVICE } from "../fairness-index/values.ts";
import { passage } from "../reports/endpoints.ts";

/** `ranking` is of the regions beneath, or for a county of those beside it. */
const figures = z.object({ index: regionIndex, rank: regionRank, trend: indexTrend, ranking: rankingChanges });
export type IndexFigures = z.output<typeof figures>;

/** All that a report says, which is what publishing freezes. */
const reportContent = figures.extend({ passages: z.array(passage) });
export type IndexReportContent = z.output<typeof reportContent>;

const heading = z.object({
  id,
  title: z.string(),
  /** Such as 浙江省/杭州市. */
  region: z.string(),
  period: indexPeriod,
  issuer: z.string(),
  /** Null if the region had too little data, and in a list for a draft, whose figures are not fixed. */
  score: z.number().nullable(),
});

const publishedHeading = heading.extend({ publishedAt: moment });
export type PublishedHeading = z.output<typeof publishedHeading>;

const publishedReport = publishedHeading.extend(reportContent.shape);
export type PublishedReport = z.output<typeof publishedReport>;

const summary = heading.extend({ state: z.enum(INDEX_REPORT_STATES), publishedAt: moment.nullable() });
export type IndexReportSummary = z.output<typeof summary>;

const report = summary.extend({
  ...reportContent.shape,
  advice: z.string(),
  version: z.number(),
  /** A fingerprint of what it says now. Publishing names it, so that nothing goes out unread. */
  basis: z.string(),
  may: z.object({ edit: z.boolean(), publish: z.boolean(), withdraw: z.boolean() }),
});
export type IndexReport = z.output<typeof report>;

export const indexReportFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  state: optional(z.enum(INDEX_REPORT_STATES)),
  ...period,
});

const ofReport = z.object({ id });
const reportJson = { ...signedInJson, access: SUPERVISORS, menu: "/idxReports" } as const;
const publishing = { ...reportJson, once: true, access: ["administrator"], output: done } as const;
const open = { ...signedInJson, access: "public" } as const;
const pdf = { method: "GET", kind: "download", input: ofReport, output: fileInfo } as const;

export const indexReportEndpoints = endpoints({
  list: {
    ...reportJson,
    path: "gs-index-report/page",
    input: indexReportFilters.extend(paging),
    output: pageOf(summary),
  },
  create: {
    ...reportJson,
    once: true,
    path: "gs-index-report/save",
    /** Without a quarter it is the year's, and without a year this year's. */
    input: z.object({ region: regionText, ...period }),
    output: ofReport,
  },
  get: { ...reportJson, path: "gs-index-report/getById", input: ofReport, output: report },
  edit: {
    ...reportJson,
    once: true,
    path: "gs-index-report/update",
    input: ofReport.extend({
      title: line(LONGEST_TITLE, "letter.titleMissing"),
      advice: prose(LONGEST_INDEX_ADVICE).default(""),
      /** If someone else has saved since this one, the call is refused on `overwrite`. */
      version: whole(1, 1_000_000_000),
      overwrite: z.boolean().default(false),
    }),
    output: done,
  },
  remove: { ...reportJson, once: true, path: "gs-index-report/removeById", input: ofReport, output: done },
  publish: { ...publishing, path: "gs-index-report/publish", input: ofReport.extend({ basis: line(64) }) },
  withdraw: { ...publishing, path: "gs-index-report/withdraw", input: ofReport },
  exportPdf: { ...reportJson, ...pdf, path: "gs-index-report/exportPdf" },

  top: {
    ...open,
    path: "gs-portal/skipValidation/getExponentReportByTop",
    /** The latest periods first. With `region`, those on it, on the regions beneath it and on those above. */
    input: z.object({ region: optional(line(100)), ...paging }),
    output: pageOf(publishedHeading),
  },
  published: { ...open, path: "gs-portal/skipValidation/getExponentReport", input: ofReport, output: publishedReport },
  publishedPdf: { ...open, ...pdf, path: "gs-portal/skipValidation/exportExponentReport" },
});
