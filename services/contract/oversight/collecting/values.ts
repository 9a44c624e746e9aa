import { catalogue } from "#contract/common/wording.ts";
import type { Notice } from "#contract/notices.ts";

export const SCHEDULES = ["daily", "weekly", "monthly", "off"] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** Whatever a column has listed is in exactly one of these. `failed` has never been fetched. */
export const NOTICE_STATES = ["measure", "set-aside", "repealed", "vanished", "failed", "waiting"] as const;
export type NoticeState = (typeof NOTICE_STATES)[number];

/** The first two pages of a list, and what its first notice proved to hold. */
export type ColumnPreview = {
  entries: { address: string; title: string; issuedOn?: string }[];
  pagesRead: number;
  pageCount?: number;
  isWhole: boolean;
  remarks: Notice[];
  first: { number?: string; issuer?: string; attachments: string[] } | { problem: Notice } | null;
};

export const COLUMNS_LINK = "/collecting";
export const NOTICES_LINK = "/collecting/notices";

export function siteNoticeLink(id: string): string {
  return `/collecting/notice?id=${id}`;
}

export const scheduleNames = catalogue({
  daily: { zh: "每天", en: "Daily" },
  weekly: { zh: "每周", en: "Weekly" },
  monthly: { zh: "每月", en: "Monthly" },
  off: { zh: "仅手动采集", en: "Only when asked" },
});

export const noticeStateNames = catalogue({
  measure: { zh: "现行措施", en: "In force" },
  "set-aside": { zh: "已搁置", en: "Set aside" },
  repealed: { zh: "已废止或失效", en: "Repealed" },
  vanished: { zh: "网页已消失", en: "Vanished" },
  failed: { zh: "未能采集", en: "Not fetched" },
  waiting: { zh: "等待采集", en: "Waiting" },
});
