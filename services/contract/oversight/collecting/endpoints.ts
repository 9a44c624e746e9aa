import { z } from "zod";
import { LONGEST_ADDRESS, parseWebAddress } from "#contract/common/crawler/values.ts";
import { REVIEW_STATUSES, RISKS } from "#contract/common/findings.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, fileInfo, id, line, moment, noticeShape, optional, pageOf, paging, says } from "#contract/fields.ts";
import { NOTICE_STATES, SCHEDULES } from "./values.ts";

const collectingJson = { ...signedInJson, access: SUPERVISORS, menu: "/collecting" } as const;

/** A unit's id, its full name, or a part of that which no other unit shares. */
const unit = line(100, "column.unitMissing");
const name = line(100, "column.nameMissing");

const webAddress = line(LONGEST_ADDRESS, "crawl.badAddress")
  .overwrite((typed) => parseWebAddress(typed) ?? "")
  .min(1, says("crawl.badAddress"));

const column = z.object({
  id,
  name: z.string(),
  address: z.string(),
  unitId: id,
  unitName: z.string(),
  schedule: z.enum(SCHEDULES),
  /** It is being collected, or waits for its turn. */
  isBusy: z.boolean(),
  dueAt: moment.nullable(),
  finishedAt: moment.nullable(),
  problems: z.array(noticeShape),
  /** `unchecked` were fetched before, but their last check failed. They are also in one of the states. */
  counts: z.record(z.enum([...NOTICE_STATES, "unchecked"]), z.number()),
});
export type SiteColumn = z.output<typeof column>;

const preview = z.object({
  id,
  name: z.string(),
  address: z.string(),
  unitName: z.string(),
  entries: z.array(z.object({ address: z.string(), title: z.string(), issuedOn: z.string().optional() })),
  pagesRead: z.number(),
  pageCount: z.number().optional(),
  isWhole: z.boolean(),
  remarks: z.array(noticeShape),
  first: z
    .union([
      z.object({ number: z.string().optional(), issuer: z.string().optional(), attachments: z.array(z.string()) }),
      z.object({ problem: noticeShape }),
    ])
    .nullable(),
});
export type Preview = z.output<typeof preview>;

const siteNotice = z.object({
  id,
  columnId: id,
  columnName: z.string(),
  unitName: z.string(),
  address: z.string(),
  title: z.string(),
  number: z.string().nullable(),
  issuedOn: z.string().nullable(),
  state: z.enum(NOTICE_STATES),
  isListed: z.boolean(),
  repealedAt: moment.nullable(),
  vanishedAt: moment.nullable(),
  checkedAt: moment.nullable(),
  problem: noticeShape.nullable(),
  excerpt: z.string().nullable(),
  document: z
    .object({ id, revision: z.number(), status: z.enum(REVIEW_STATUSES), risk: z.enum(RISKS).nullable() })
    .nullable(),
});
export type SiteNotice = z.output<typeof siteNotice>;

const version = z.object({
  id,
  fetchedAt: moment,
  documentId: id.nullable(),
  attachments: z.array(z.object({ name: z.string(), isMissing: z.boolean() })),
});
export type NoticeVersion = z.output<typeof version>;

/** `high-risk` are in force with a high-risk finding that nobody has decided, and are in no task. */
export const noticeFilters = z.object({
  columnId: optional(id),
  keyword: optional(line(100)),
  state: optional(z.enum([...NOTICE_STATES, "unchecked", "high-risk"])),
});

export const collectingEndpoints = endpoints({
  columns: {
    ...collectingJson,
    path: "gs-collect/listColumns",
    input: z.object({ keyword: optional(line(100)), ...paging }),
    output: pageOf(column),
  },
  /** Fetches the start of the list, and keeps what it found for a day. A column that cannot be followed is refused. */
  tryColumn: {
    ...collectingJson,
    path: "gs-collect/tryColumn",
    input: z.object({ unit, address: webAddress }),
    output: z.object({ id }),
  },
  preview: { ...collectingJson, path: "gs-collect/getPreview", input: z.object({ id }), output: preview },
  /** Saves a column that was previewed, and collects it at once. */
  register: {
    ...collectingJson,
    path: "gs-collect/registerColumn",
    input: z.object({ id, name: optional(name), schedule: z.enum(SCHEDULES).default("weekly") }),
    output: done,
  },
  edit: {
    ...collectingJson,
    path: "gs-collect/editColumn",
    input: z.object({ id, name, unit, schedule: z.enum(SCHEDULES) }),
    output: done,
  },
  collectNow: { ...collectingJson, path: "gs-collect/collectNow", input: z.object({ id }), output: done },
  remove: { ...collectingJson, path: "gs-collect/removeColumn", input: z.object({ id }), output: done },

  notices: {
    ...collectingJson,
    path: "gs-collect/listNotices",
    input: noticeFilters.extend(paging),
    output: pageOf(siteNotice),
  },
  /** `id` is a notice's, or that of a document made from it. Versions are newest first. */
  notice: {
    ...collectingJson,
    path: "gs-collect/getNotice",
    input: z.object({ id }),
    output: siteNotice.extend({ versions: z.array(version), canTakeBack: z.boolean() }),
  },
  takeBack: { ...collectingJson, path: "gs-collect/takeBack", input: z.object({ id }), output: done },
  downloadVersion: {
    ...collectingJson,
    method: "GET",
    kind: "download",
    path: "gs-collect/downloadVersion",
    input: z.object({ id }),
    output: fileInfo,
  },
});
